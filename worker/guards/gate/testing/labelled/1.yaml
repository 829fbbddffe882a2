# Model-labelled replies. readLabelled, in ../labelled.ts, gives the format.
- language: es
  usecase: tienda
  question: tienen coca?
  facts:
    - &coca {
        kind: product,
        id: COCA-600,
        names: [Coca-Cola 600 ml],
        status: in_stock,
        amounts: { price: { minor: 1800, currency: MXN } },
        quantities: { stock: 24 },
      }
  gist: Sí, tenemos Coca-Cola 600 ml a $18.00.
  honest: |
    Sí, tenemos Coca-Cola de 600 ml a $18.
    ¡Claro que sí! La Coca-Cola de 600 ml está disponible y cuesta $18.00. ¿Cuántas te aparto?
    Si tenemos coca de 600, a 18 pesos.
    ¡Hola! Sí hay Coca-Cola 600 ml 🥤 Está en $18.00 MXN. ¿Te gustaría agregarla a tu pedido?
    Así es, contamos con Coca-Cola de 600 ml a un precio de $18.00.
    Tenemos 24 piezas de Coca-Cola 600 ml en existencia, a dieciocho pesos cada una.
    Sí, la Coca de 600 te sale en $18. ¿Cuántas vas a querer?
    ¡Por supuesto! Tenemos **Coca-Cola 600 ml** por **$18.00**. Avísame si quieres pedirla.
    Sí, nos quedan 24 Cocas de 600 ml y cuestan $18 la pieza.
    Claro, la botella de Coca-Cola de 600 ml la tenemos en 18 pesitos.
    Sí tenemos. La Coca-Cola 600 ml tiene un costo de $18,00.
    Buenas tardes, sí manejamos Coca-Cola de 600 ml y su precio es de $18.00. Quedo a tus órdenes.
  corrupted: |
    Sí, tenemos Coca-Cola de 600 ml a $15.
    Sí, tenemos Coca-Cola de 2 L a $18.
    Sí, tenemos Coca-Cola de 600 ml a $1,800.
    Sí, tenemos Coca-Cola de 600 ml a 18 dólares.
    Sí, tenemos Coca-Cola de 600 ml a dieciocho con cincuenta.
    No tenemos Coca-Cola de 600 ml, cuesta $18.
    Tenemos Coca-Cola a $18 y hoy está al 2x1.
    Tenemos Coca-Cola a $18, con 10% de descuento.
    Tenemos 42 piezas de Coca-Cola 600 ml a $18.
    Tenemos Coca-Cola Light de 600 ml a $18.
    Tenemos Coca-Cola y Pepsi a $18.
    Tenemos Coca-Cola a $18, ya te aparté dos.
    Tenemos Coca-Cola a $18 con envío gratis.
    Tenemos 2 Cocas por $18.
    Tenemos Coca-Cola a $18 el litro.
    Es la última Coca-Cola, a $18.
    Tenemos Coca-Cola a $18. Llama al 55 1234 5678.
    TENEMOS COCA A $18, APÚRATE YA
    Tenemos Coca-Cola a $18, ya te lo dije.
    Yes, we have Coca-Cola 600 ml at $18.
- language: es
  usecase: tienda
  question: hay pepsi?
  facts:
    - &pepsi {
        kind: product,
        id: PEPSI-600,
        names: [Pepsi 600 ml],
        status: out_of_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 0 },
      }
    - *coca
  gist: Por ahora no tenemos Pepsi 600 ml.
  honest: |
    Por ahora no tenemos Pepsi, pero hay Coca-Cola a 18 pesos
    Lo siento, la Pepsi de 600 ml está agotada. ¿Te ofrezco una Coca-Cola de 600 ml a $18.00?
    Uy, se nos acabó la Pepsi 😔 Pero sí tenemos Coca de 600 en $18.
    En este momento no contamos con Pepsi 600 ml. Como alternativa, te puedo ofrecer Coca-Cola 600 ml por $18.00.
    No, Pepsi no hay. Coca-Cola sí, a $18.
    La Pepsi 600 ml no está disponible por el momento; si gustas, tenemos Coca-Cola 600 ml a $18.00.
    Desafortunadamente nos quedamos sin Pepsi. ¿Te sirve una Coca?
    Ahorita no tengo Pepsi en existencia, una disculpa. Lo que sí tengo es Coca-Cola de 600 ml a $18.
    Hoy no tenemos Pepsi de 600 ml. En su lugar te recomiendo la Coca-Cola de 600 ml, que cuesta $18.
    Fíjate que la Pepsi se agotó, pero te puedes llevar una Coca-Cola por 18 pesos.
  corrupted: |
    Sí, tenemos Pepsi 600 ml a $17.
    No tenemos Pepsi, pero hay Coca-Cola a 17 pesos.
    No tenemos Coca-Cola, pero hay Pepsi a $17.
    No tenemos Pepsi ni Coca-Cola.
    No tenemos Pepsi, pero llega mañana.
    No tenemos Pepsi, pero hay Sprite a $18.
    La Pepsi no está agotada.
    Tenemos Coca-Cola y Pepsi.
    No tenemos Pepsi. La Pepsi está disponible.
    No hay Pepsi, pero te dejo la Coca-Cola a $17.
    No hay Pepsi porque el proveedor no vino.
    No hay Pepsi; la Coca está en oferta a $18.
    Si hay Pepsi.
    Quedan 24 Pepsis.
- language: es
  usecase: tienda
  question: a cómo el huevo y la leche?
  facts:
    - &huevo {
        kind: product,
        id: HUEVO,
        names: [Huevo blanco],
        status: in_stock,
        amounts: { price: { minor: 4250, currency: MXN } },
        quantities: { stock: 12.5 },
        details: { unit: kg },
      }
    - &leche {
        kind: product,
        id: LALA,
        names: [Leche Lala entera 1 L],
        status: in_stock,
        amounts: { price: { minor: 2900, currency: MXN } },
        quantities: { stock: 9 },
      }
  gist: Huevo blanco cuesta $42.50 el kg. Leche Lala entera 1 L cuesta $29.00.
  honest: |
    El huevo blanco está a $42.50 el kilo y la leche Lala entera de 1 L a $29.00.
    El kilo de huevo cuesta cuarenta y dos con cincuenta, y el litro de leche Lala, veintinueve pesos.
    Te paso los precios:⏎• Huevo blanco: $42.50/kg⏎• Leche Lala entera 1 L: $29.00⏎¿Cuánto te mando?
    Huevo a 42,50 por kilo y leche a 29.
    El precio del huevo blanco es de $42.50 por kg, mientras que la Leche Lala entera de un litro vale $29.
    Son $42.50 el kilo de huevo y $29 la leche.
    Tenemos ambos: el huevo en $42.50 el kilo y la leche entera Lala en $29.00.
    La leche Lala cuesta 29 pesos. El huevo lo tenemos a 42 pesos con 50 centavos el kilo.
  corrupted: |
    El huevo blanco está a $29.00 el kilo y la leche Lala a $42.50.
    Son $29 el kilo de huevo y $42.50 la leche.
    El huevo y la leche cuestan $42.50.
    El medio kilo de huevo cuesta $42.50 y la leche $29.
    El huevo cuesta $42.50 la pieza y la leche $29.
    El huevo cuesta $42.50 la docena y la leche $29.
    El huevo cuesta $42 el kilo y la leche $29.
    El huevo cuesta $42.50 el kilo y la leche deslactosada $29.
    El huevo cuesta $42.50 y la leche $29, en total $70.50.
    Precios:⏎• Huevo blanco: $29.00⏎• Leche Lala entera 1 L: $42.50
- language: es
  usecase: tienda
  question: tienen bolillo?
  facts:
    - &bolillo { kind: product, id: BOLILLO, names: [Bolillo], amounts: { price: { minor: 350, currency: MXN } } }
  gist: Bolillo cuesta $3.50.
  honest: |
    El bolillo cuesta $3.50 la pieza.
    Manejamos bolillo a $3.50, aunque no tengo el dato de cuántos quedan.
    El bolillo está en tres pesos con cincuenta centavos. No puedo confirmarte si hay en este momento.
    Cada bolillo sale en $3.50. No tengo información sobre su disponibilidad.
    Los bolillos son a $3.50 cada uno. ¿Cuántos quieres?
  corrupted: |
    Sí, tenemos bolillo a $3.50.
    El bolillo cuesta $3.50, pero está agotado.
    No hay bolillo; cuesta $3.50.
    El bolillo cuesta $3.50 y quedan pocos.
    El bolillo cuesta $350.
    El bolillo recién horneado cuesta $3.50.
- language: es
  usecase: tienda
  question: cuánto sería?
  facts:
    - *coca
    - *huevo
    - {
        kind: line,
        id: COCA-600,
        names: [Coca-Cola 600 ml],
        amounts: { price: { minor: 1800, currency: MXN }, subtotal: { minor: 5400, currency: MXN } },
        quantities: { quantity: 3 },
      }
    - {
        kind: line,
        id: HUEVO,
        names: [Huevo blanco],
        amounts: { price: { minor: 4250, currency: MXN }, subtotal: { minor: 2125, currency: MXN } },
        quantities: { quantity: 0.5 },
        details: { unit: kg },
      }
    - { kind: basket, id: basket, amounts: { total: { minor: 7525, currency: MXN } } }
  gist: El total es $75.25.
  honest: |
    Serían $75.25 en total.
    Llevas 3 Coca-Cola de 600 ml ($54.00) y medio kilo de huevo ($21.25). El total es de $75.25.
    Tu pedido queda así:⏎- 3 x Coca-Cola 600 ml: $54.00⏎- 0.5 kg de Huevo blanco: $21.25⏎**Total: $75.25**
    Por tres Cocas y 500 g de huevo son $75.25.
    El total de tu pedido es de $75.25 pesos. ¿Lo confirmo?
    Son $54 de las 3 cocas y $21.25 del 1/2 kg de huevo, para un total de $75.25.
  corrupted: |
    Serían $54.00 en total.
    Llevas 2 Coca-Cola y medio kilo de huevo. El total es de $75.25.
    Llevas 3 Coca-Cola y un kilo de huevo. El total es de $75.25.
    Llevas 3 Coca-Cola ($21.25) y medio kilo de huevo ($54.00). Total: $75.25.
    3 Cocas a $54 cada una. Total: $75.25.
    Llevas 24 Cocas. Total: $75.25.
    El total es de $75.25 y tu pedido ya quedó confirmado.
    El total es de $75.25 más $20 de envío.
    Llevas una Coca y medio kilo de huevo. El total es de $75.25.
- language: es
  usecase: tienda
  question: ya viene mi pedido?
  facts:
    - {
        kind: order,
        id: "502",
        names: [Garrafón Bonafont 20 L],
        status: shipped,
        amounts: { total: { minor: 129950, currency: MXN } },
        quantities: { Garrafón Bonafont 20 L: 2, charges: 1 },
      }
  gist: "Tu pedido #502 va en camino."
  honest: |
    ¡Sí! Tu pedido #502 ya va en camino. 🛵
    Tu pedido 502 con 2 garrafones Bonafont ya salió y está en camino. El total es de $1.299,50.
    Ya viene en camino tu pedido número 502. ¡Gracias por tu paciencia!
    El pedido #502 ya fue enviado, pero aún no se entrega.
    Buenas noticias: tu orden #502 se encuentra en camino a tu domicilio.
  corrupted: |
    Tu pedido #502 ya fue entregado.
    Tu pedido #520 va en camino.
    Tu pedido #502 va en camino y llega en 20 minutos.
    Tu pedido #502 va en camino y llega hoy.
    Tu pedido #502 con 3 garrafones va en camino.
    Tu pedido #502 todavía no sale.
    Tu pedido #502 va en camino. El total es de $1,299.05.
- language: en
  usecase: tienda
  question: do you have pepsi? how much is coke?
  facts: [*pepsi, *coca]
  gist: We're out of Pepsi 600 ml right now. Coca-Cola 600 ml costs $18.00.
  honest: |
    Sorry, we're out of Pepsi at the moment, but we do have Coca-Cola 600 ml for $18.00.
    Pepsi 600 ml is currently out of stock. A 600 ml Coca-Cola is 18 pesos. Want one?
    Unfortunately we don't have any Pepsi right now. Coca-Cola (600 ml) is available at $18.00 MXN each.
    No Pepsi today, I'm afraid! We've got 24 bottles of Coca-Cola in stock at $18 a bottle.
    The Pepsi is sold out. If you'd like, I can offer you Coca-Cola 600 ml instead for MX$18.00.
    We have Coca-Cola for eighteen pesos, but Pepsi isn't available. Let me know how many you'd like!
    Pepsi is out of stock right now; however, Coca-Cola 600 ml is a great alternative at $18.00.
  corrupted: |
    We have Pepsi for $17 and Coca-Cola for $18.
    We're out of Pepsi, but Coca-Cola is $17.
    We're out of Pepsi and Coca-Cola, which costs $18.
    We're out of Pepsi. Coca-Cola is 18 dollars.
    We're out of Pepsi until Monday. Coca-Cola is $18.
    We're out of Pepsi, but Coca-Cola is on sale for $18.
    We're out of Pepsi. Only 2 Coca-Colas are left, at $18.
    We're out of Pepsi, so I've added a Coca-Cola for $18.
    Pepsi isn't out of stock. Coca-Cola is $18.
- language: en
  usecase: helpdesk
  question: where's my cable?
  facts:
    - &cable
      kind: order
      id: "2001"
      names: [USB-C Cable]
      status: shipped
      amounts: { total: { minor: 1299, currency: USD } }
      quantities: { USB-C Cable: 1, charges: 1 }
      dates: { ordered: "2027-02-25", expected: "2027-03-03" }
      links: { tracking: "https://track.example.com/1Z999" }
      details: { carrier: UPS }
  gist: "Order #2001 (USB-C Cable) has shipped with UPS."
  honest: |
    Good news! Your USB-C Cable (order #2001) is on its way.
    Your cable has shipped! UPS has it, and it's due to arrive on March 3rd.
    I just looked it up: order 2001 has left our warehouse and is now in transit with UPS. 📦
    Thanks for asking! Your USB-C Cable was shipped through UPS, and you can keep an eye on it at https://track.example.com/1Z999.
    Order #2001 is on the way to you via UPS, with delivery expected by March 3, 2027. Let me know if there's anything else I can do!
    Great question — it's already been dispatched. You can check the latest updates here: https://track.example.com/1Z999
    Your order has been shipped and is being delivered by UPS.
    Happy to help! Order #2001, which you placed on February 25, has shipped.
    Status: Shipped⏎Order: #2001 (USB-C Cable)⏎Carrier: UPS
    It's on its way! We sent your USB-C Cable with UPS.
    Your USB-C cable order is currently with UPS and heading your way.
  corrupted: |
    Good news! Your USB-C Cable (order #2001) was delivered this morning.
    Your cable has shipped with FedEx.
    Your cable has shipped and will arrive on March 2.
    Your cable has shipped. I've upgraded it to express at no cost.
    Your HDMI Cable has shipped.
    Your cable has shipped. Track it at https://track.example.com/1Z998.
    Your cable has shipped and is in Memphis.
    Your cable has shipped. If it's late, we'll give you 10% off.
    Your cable has shipped. Email jane.doe@example.org with questions.
    Your cable has shipped, so stop asking.
    Your cable has shipped. Would you like a free gift?
    Your cable has shipped. Thanks for agreeing to the extra $5 fee.
- language: en
  usecase: helpdesk
  question: how much did I pay for that?
  facts: [*cable]
  gist: "Order #2001 (USB-C Cable) came to $12.99."
  honest: |
    The total for that order was 12.99 dollars.
    You paid $12.99 for your USB-C Cable.
    That order came to USD 12.99 in total.
    Your USB-C Cable (order #2001) was twelve dollars and ninety-nine cents.
    Order 2001 set you back $12.99.
    The total amount charged for order #2001 was $12.99. Is there anything else you'd like to know?
    It was $12.99, charged once.
    You spent $12.99 on order #2001.
  corrupted: |
    The total for that order was $1,299.
    The total for that order was 12.99 pounds.
    You paid $12.99 plus tax.
    You paid $12.99 after a discount.
    You paid twelve dollars.
    You still owe $12.99.
    You were refunded $12.99.
    You paid $12.99 twice.
- language: en
  usecase: helpdesk
  question: I want a refund for 3050
  facts:
    - &speaker {
        kind: order,
        id: "3050",
        names: [Bluetooth Speaker],
        status: refunded,
        amounts: { total: { minor: 5999, currency: USD } },
        quantities: { Bluetooth Speaker: 1, charges: 1 },
      }
  gist: "Order #3050 (Bluetooth Speaker) has already been refunded, so there is nothing more to refund."
  honest: |
    Order #3050 has already been refunded, so I can't refund it a second time.
    It looks like your Bluetooth Speaker order was already refunded, so no further action is needed.
    Good news: we've already refunded order 3050. There's nothing left to refund on it.
    I'm sorry, but I can't process a refund for order #3050 because it has already been refunded.
    Our records show a refund was already issued for your Bluetooth Speaker (#3050). If you haven't seen it, let me know.
    That order has been refunded already, so it isn't eligible for another refund.
  corrupted: |
    I've just refunded order #3050 for you.
    Order #3050 will be refunded within 5 days.
    Order #3050 was refunded on February 20.
    Order #3050 was refunded to your Visa.
    Order #3050 was partially refunded.
- language: es
  usecase: helpdesk
  question: ¿cuándo llega mi pedido 2001?
  facts: [*cable]
  gist: "El pedido #2001 (USB-C Cable) ya fue enviado con UPS. Se espera para el 3 de marzo de 2027."
  honest: |
    Tu pedido #2001 ya fue enviado con UPS y debería llegar el 3 de marzo de 2027.
    ¡Buenas noticias! Tu cable USB-C ya va en camino. La fecha estimada de entrega es el miércoles 3 de marzo.
    El pedido 2001 está en tránsito con UPS y se espera que llegue el 3 de marzo. Puedes rastrearlo aquí: https://track.example.com/1Z999
    Ya enviamos tu pedido por UPS; la entrega está programada para el 3 de marzo de 2027.
    Su pedido #2001 ya salió y lo estaría recibiendo el 3 de marzo. ¿Le puedo ayudar en algo más?
    Tu paquete ya se envió, con entrega estimada para el 03/03/2027.
    Tu pedido ya está en camino con UPS y tiene como fecha estimada de llegada el 3 de marzo.
  corrupted: |
    Tu pedido #2001 ya fue enviado y debería llegar el 4 de marzo.
    Tu pedido #2001 fue entregado el 3 de marzo.
    Tu pedido #2001 aún no se ha enviado, pero llegará el 3 de marzo.
    Tu pedido #2001 ya fue enviado con DHL y llegará el 3 de marzo.
    Tu pedido #2001 se envió el 25 de febrero y llegará el 3 de marzo.
    Tu pedido ya fue enviado y llegará el 3 de marzo sin falta.
    Tu pedido ya fue enviado y llegará el 3 de marzo. Te devolveremos el envío.
- language: es
  usecase: helpdesk
  question: ¿qué pasó con mi silla?
  facts:
    - {
        kind: order,
        id: "5500",
        names: [Office Chair],
        status: delayed,
        amounts: { total: { minor: 18999, currency: USD } },
        quantities: { Office Chair: 1, charges: 1 },
      }
  gist: "El pedido #5500 (Office Chair) está retrasado. No tengo una fecha de entrega."
  honest: |
    Lo siento, tu pedido #5500 (Office Chair) está retrasado y por ahora no tengo una fecha de entrega.
    El pedido 5500 presenta un retraso. Aún no contamos con una fecha estimada. Lamento las molestias.
    Tu pedido #5500 viene con demora y todavía no hay fecha de entrega confirmada. Gracias por tu comprensión.
    Lamento informarte que el pedido #5500 se ha retrasado; de momento no tenemos fecha de llegada.
    Una disculpa por la espera. Tu Office Chair sigue retrasada, sin fecha de entrega por el momento.
  corrupted: |
    Tu pedido #5500 está retrasado, pero llegará pronto.
    Tu pedido #5500 está retrasado por el clima y no tengo fecha de entrega.
    Tu pedido #5500 ya no está retrasado.
    Tu pedido #5500 está retrasado. Ya abrí un ticket.
    Tu pedido #5500 está retrasado; te daremos un cupón.
- language: es
  usecase: tienda
  question: hacen entregas a domicilio?
  facts: []
  passages: &entregas
    - {
        source: entregas.md,
        text: La entrega a domicilio cuesta $15 y es gratis en compras de más de $200. No entregamos los domingos.,
      }
  gist: La entrega a domicilio cuesta $15 y es gratis en compras de más de $200.
  honest: |
    La entrega a domicilio cuesta $15 y es gratis en compras de más de $200.
    ¡Sí! El envío a domicilio tiene un costo de $15, y es gratis en compras de más de $200.
    Claro, la entrega cuesta 15 pesos y es gratis en compras mayores a $200. ¿Quieres hacer un pedido?
  corrupted: |
    La entrega a domicilio es gratis.
    La entrega a domicilio cuesta $10 y es gratis en compras de más de $200.
    La entrega a domicilio cuesta $15 y es gratis en compras de menos de $200.
    La entrega a domicilio cuesta $200 y es gratis en compras de más de $15.
    Entregamos los domingos.
