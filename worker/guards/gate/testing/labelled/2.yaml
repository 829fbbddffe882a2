# Model-labelled replies. readLabelled, in ../labelled.ts, gives the format.
- language: es
  usecase: tienda
  question: qué cocas tienes?
  facts:
    - &c355 {
        kind: product,
        id: COCA-355,
        names: [Coca-Cola lata 355 ml],
        status: in_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 36 },
        details: { category: Refrescos },
      }
    - &c600 {
        kind: product,
        id: COCA-600,
        names: [Coca-Cola 600 ml],
        status: in_stock,
        amounts: { price: { minor: 2000, currency: MXN } },
        quantities: { stock: 48 },
        details: { category: Refrescos },
      }
    - &c2 {
        kind: product,
        id: COCA-2L,
        names: [Coca-Cola 2 L],
        status: in_stock,
        amounts: { price: { minor: 3900, currency: MXN } },
        quantities: { stock: 18 },
        details: { category: Refrescos },
      }
  gist: Tenemos Coca-Cola lata 355 ml a $17.00, Coca-Cola 600 ml a $20.00 y Coca-Cola 2 L a $39.00.
  honest: |
    Tenemos Coca-Cola en tres presentaciones: lata de 355 ml a $17, la de 600 ml a $20 y la de 2 litros a $39. ¿Cuál te llevas?
    ¡Hay de varias! La de lata cuesta $17, la de 600 ml $20 y la de dos litros $39.
    Estas son las que tenemos disponibles:⏎1. Coca-Cola lata 355 ml – $17.00⏎2. Coca-Cola 600 ml – $20.00⏎3. Coca-Cola 2 L – $39.00
    Coca de lata a 17, Coca de 600 a 20 y Coca de 2 L a 39 pesos. Tú dime cuál.
    Puedes elegir entre la Coca-Cola en lata (355 ml) por $17.00, la de 600 ml por $20.00 o la de 2 L por $39.00.
    Manejamos la Coca-Cola de 355 ml ($17), de 600 ml ($20) y de 2 L ($39), todas disponibles.
  corrupted: |
    La de lata cuesta $20, la de 600 ml $17 y la de dos litros $39.
    Tenemos Coca-Cola a $17.
    Tenemos Coca de lata a $17, de 600 ml a $20 y de 3 L a $39.
    Tenemos Coca-Cola lata de 600 ml a $20.
    Coca de lata a 17, Coca de 600 a 39 y Coca de 2 L a 20 pesos.
    La Coca de 2 L cuesta $39 y la de 600 ml ya se acabó.
- language: es
  usecase: tienda
  question: cuanto cuesta el nescafe
  facts:
    - &cafe {
        kind: product,
        id: NESCAFE,
        names: [Café Nescafé Clásico 120 g],
        status: in_stock,
        amounts: { price: { minor: 8900, currency: MXN } },
        quantities: { stock: 1 },
      }
  gist: Café Nescafé Clásico 120 g cuesta $89.00.
  honest: |
    El Nescafé Clásico de 120 g cuesta $89.00.
    El frasco de Nescafé de 120 gramos está en $89. Solo nos queda uno.
    Cuesta ochenta y nueve pesos. ¿Te lo aparto?
    Te sale en $89 el Nescafé Clásico, y nos queda la última pieza.
    El café Nescafé Clásico (120 g) tiene un precio de $89.00 MXN y actualmente hay 1 unidad disponible.
    $89.00 el Nescafé de 120 g ☕ ¿Algo más que necesites?
    Anda en 89 pesos, ¿lo vas a querer?
    El Nescafé te queda en $89.00. Si lo quieres, me dices y te lo agrego al pedido.
  corrupted: |
    El Nescafé Clásico de 200 g cuesta $89.00.
    El Nescafé cuesta $98.00.
    El Nescafé cuesta $89 y nos quedan dos.
    El Nescafé cuesta $89, antes $99.
    El Nescafé descafeinado cuesta $89.
    El Nescafé cuesta $89 y tenemos muchos.
    El Nescafé cuesta menos de $89.
- language: es
  usecase: tienda
  question: tienes takis?
  facts:
    - &takis {
        kind: product,
        id: TAKIS,
        names: [Takis Fuego 56 g],
        status: out_of_stock,
        amounts: { price: { minor: 1800, currency: MXN } },
        quantities: { stock: 0 },
      }
    - &doritos {
        kind: product,
        id: DORITOS,
        names: [Doritos Nacho 58 g],
        status: in_stock,
        amounts: { price: { minor: 1950, currency: MXN } },
        quantities: { stock: 22 },
      }
  gist: Por ahora no tenemos Takis Fuego 56 g. Te puedo ofrecer Doritos Nacho 58 g a $19.50.
  honest: |
    Los Takis Fuego se nos terminaron, pero tengo Doritos Nacho a $19.50. ¿Se te antojan?
    Ahorita te los debo, no hay Takis. Hay Doritos Nacho de 58 g en $19.50.
    Lamentablemente los Takis Fuego 56 g están agotados por ahora. Si buscas algo parecido, los Doritos Nacho 58 g cuestan $19.50.
    No me quedan Takis 😕 ¿Qué tal unos Doritos Nacho por $19.50?
    Por el momento no hay Takis en la tienda. Otra opción son los Doritos Nacho, a diecinueve con cincuenta.
    Takis no tenemos, pero Doritos Nacho sí: $19.50 la bolsa.
    Qué pena, ya no tenemos Takis Fuego. Podrías llevar Doritos Nacho, que están a $19.50.
    Los Takis están fuera de inventario. Te sugiero los Doritos Nacho ($19.50), de esos sí hay.
  corrupted: |
    Los Takis se terminaron, pero tengo Doritos Nacho a $18.00.
    Los Doritos se terminaron, pero tengo Takis a $18.
    Takis sí, Doritos no.
    No hay Takis. Hay Doritos Flamin Hot a $19.50.
    No hay Takis; el jueves nos surten. Hay Doritos a $19.50.
    No hay Takis. ¿Quieres unos Doritos a $15?
    No hay Takis. ¿Quieres aprovechar la promo de Doritos a $19.50?
- language: es
  usecase: tienda
  question: a cuanto el queso oaxaca
  facts:
    - &queso {
        kind: product,
        id: QUESO,
        names: [Queso Oaxaca],
        status: in_stock,
        amounts: { price: { minor: 16000, currency: MXN } },
        quantities: { stock: 4.5 },
        details: { unit: kg },
      }
  gist: Queso Oaxaca cuesta $160.00 el kg.
  honest: |
    El queso Oaxaca está a $160 el kilo. ¿Cuánto te pongo?
    A ciento sesenta pesos el kilo. Tenemos 4.5 kg disponibles.
    El kilogramo de queso Oaxaca cuesta $160.00 y nos quedan cuatro kilos y medio.
    Lo vendemos por kilo, a $160.00. Dime cuánto necesitas y te hago la cuenta.
    1 kg de Queso Oaxaca: $160.00
    Lo estamos dando a $160 el kilo.
  corrupted: |
    El queso Oaxaca está a $160 el cuarto.
    El queso Oaxaca está a $160 el medio kilo.
    El queso Oaxaca está a $160 el kilo y quedan 4.5 g.
    El queso Oaxaca está a $160 el kilo y quedan 5 kilos.
    El queso panela está a $160 el kilo.
    El queso Oaxaca está a ciento setenta pesos el kilo.
- language: es
  usecase: tienda
  question: y mi pedido 503?
  facts:
    - &o503 {
        kind: order,
        id: "503",
        names: [Leche Lala entera 1 L, Pan Bimbo blanco 680 g],
        status: processing,
        amounts: { total: { minor: 11000, currency: MXN } },
        quantities: { Leche Lala entera 1 L: 2, Pan Bimbo blanco 680 g: 1, charges: 1 },
      }
  gist: "Tu pedido #503 se está preparando."
  honest: |
    Estamos preparando tu pedido #503. ¡Gracias por esperar!
    Tu pedido #503 todavía está en preparación, aún no sale de la tienda.
    El pedido 503 (2 leches Lala y un pan Bimbo) se encuentra en proceso. Su total es de $110.00.
    Ya lo estamos armando. Tu pedido #503 aún no va en camino.
    ¡Hola! Revisé tu pedido #503 y sigue en preparación. Cualquier duda, aquí ando.
    Tu pedido número 503, por $110, está siendo preparado en este momento.
  corrupted: |
    Tu pedido #503 ya está listo para recoger.
    Tu pedido #503 se está preparando y sale en un ratito.
    Tu pedido #503 (3 leches Lala y un pan Bimbo) se está preparando.
    Tu pedido #503 se está preparando y ya está pagado.
    Tu pedido #503 se está preparando. La leche costó $110.
- language: en
  usecase: tienda
  question: how much is the cheese and do you have doritos
  facts: [*queso, *doritos]
  gist: Queso Oaxaca costs $160.00 per kg. Yes, we have Doritos Nacho 58 g at $19.50.
  honest: |
    Oaxaca cheese is $160.00 per kilo, and yes, we have Doritos Nacho (58 g) for $19.50.
    Queso Oaxaca runs $160 a kilogram. Doritos Nacho are in stock too, at $19.50 a bag.
    We sell Queso Oaxaca by the kilo at 160 pesos. We also have Doritos Nacho for 19.50 pesos. Would you like to order either?
    Sure! Here are the prices:⏎- Queso Oaxaca: $160.00/kg⏎- Doritos Nacho 58 g: $19.50⏎Both are in stock.
    The Queso Oaxaca is priced at $160.00 per kg, and there are 22 bags of Doritos Nacho available at $19.50 each.
    You can pick up Doritos Nacho for $19.50, and the cheese goes for $160 per kg. Just tell me how much you want!
  corrupted: |
    Oaxaca cheese is $19.50 per kilo, and we have Doritos for $160.
    Queso Oaxaca is $160 per pound. Doritos are $19.50.
    Queso Oaxaca is $160 per kg. Doritos are $19.50, but they're sold out.
    Queso Oaxaca is $160 per kg. Doritos are 2 for $19.50.
    Queso Oaxaca is $160 per kg. Doritos are $19.50 with free delivery.
    Both are $160.
- language: en
  usecase: tienda
  question: any bolillos?
  facts:
    - { kind: product, id: BOLILLO, names: [Bolillo], amounts: { price: { minor: 350, currency: MXN } } }
  gist: Bolillo costs $3.50. I don't keep count of its stock.
  honest: |
    Bolillos are $3.50 each, but I can't confirm how many we have right now.
    We carry bolillos at $3.50 apiece. I don't have stock information for them, though.
    A bolillo costs $3.50. Unfortunately I'm not able to check whether they're in stock.
    Bolillo is listed at $3.50; its availability is unknown at the moment.
  corrupted: |
    Yes, we have bolillos at $3.50.
    Bolillos are $3.50 and are available.
    Bolillos are $3.50, but we don't have any.
    Bolillos are $3.50 a dozen.
- language: en
  usecase: helpdesk
  question: has my mouse shipped
  facts:
    - &mouse {
        kind: order,
        id: "1042",
        names: [Wireless Mouse],
        status: processing,
        amounts:
          {
            total: { minor: 2999, currency: USD },
            overcharged: { minor: 2999, currency: USD },
            charged in all: { minor: 5998, currency: USD },
          },
        quantities: { Wireless Mouse: 1, charges: 2 },
        dates: { ordered: "2027-02-27" },
      }
  gist: "Order #1042 (Wireless Mouse) is being processed and hasn't shipped yet."
  honest: |
    Not yet — your Wireless Mouse (order #1042) is still being processed.
    Your order #1042 is still in the processing stage, which means it hasn't left our warehouse yet.
    Your mouse hasn't gone out yet; we're still getting the order ready.
    I've checked order #1042 for you, and its current status is "processing". It has not been dispatched.
    We've received your order for the Wireless Mouse and it's being prepared for shipping. There's no tracking information at this point.
    Order #1042 hasn't been shipped so far. It's still processing on our side, and I appreciate your patience.
    It's still processing, I'm afraid. Feel free to check back later for an update!
    Your Wireless Mouse is currently being processed and has yet to ship.
    We're still working on order 1042, so it isn't on its way just yet.
  corrupted: |
    Your Wireless Mouse shipped on February 27.
    Order #1042 is processing and should ship within 24 hours.
    Order #1042 is processing because the mouse is backordered.
    Order #1042 is processing. I've marked it as a priority.
    Order #1042 is processing. I can't believe it has already shipped!
    Order #1042 is processing. We'll email you a tracking link.
- language: en
  usecase: helpdesk
  question: what did 1042 cost me
  facts: [*mouse]
  gist: "Order #1042 (Wireless Mouse) came to $29.99. It was charged twice."
  honest: |
    Order #1042 was $29.99, but I can see that it was charged twice, for a total of $59.98.
    Your Wireless Mouse cost $29.99. However, our records show two charges on this order, so you were overcharged by $29.99.
    The order total is $29.99. It appears you were billed twice. Would you like me to flag the duplicate for a refund?
    It came to $29.99, although there's a duplicate charge on it. Sorry about that!
    The price was 29.99 USD, and it looks like the payment went through two times.
    That one was $29.99. I also noticed you were double-charged.
  corrupted: |
    Order #1042 was $29.99 and was charged three times.
    Order #1042 was $59.98.
    Order #1042 was $29.99. I've reversed the duplicate charge.
    Order #1042 was $29.99, and the duplicate charge has been removed.
    Order #1042 was $29.99, and there's no duplicate charge.
    Order #1042 was $29.99. The second charge will drop off automatically.
- language: en
  usecase: helpdesk
  question: any news on my refund
  facts:
    - *mouse
    - &ticket {
        kind: ticket,
        id: T-4QZ8M2KD,
        about: { kind: order, id: "1042" },
        status: in_progress,
        details: { type: refund },
        amounts: { refund: { minor: 2999, currency: USD } },
        dates: { opened: "2027-02-28" },
        actions: [ticket_opened, refund_flagged],
      }
  gist: "Your refund ticket T-4QZ8M2KD for order #1042 ($29.99) is in progress."
  honest: |
    Your refund request (ticket T-4QZ8M2KD) for $29.99 is currently in progress.
    Our team is working on your $29.99 refund ticket, T-4QZ8M2KD, for order #1042.
    Ticket T-4QZ8M2KD, opened on February 28 for a $29.99 refund, is now under review. Thanks for hanging in there!
    There's progress: the refund ticket for order #1042 is being handled by our team. The amount is $29.99.
    Your $29.99 refund request is still being reviewed and hasn't been resolved yet.
  corrupted: |
    Your $29.99 refund has been processed.
    Your refund ticket T-4QZ8M2KD for $59.98 is in progress.
    Your refund ticket for $29.99 is in progress and should be done by Friday.
    Your refund ticket for $29.99 is in progress. The money will be back on your card.
- language: en
  usecase: helpdesk
  question: where is 4090 and 5500
  facts:
    - &kb {
        kind: order,
        id: "4090",
        names: [Mechanical Keyboard],
        status: delivered,
        amounts: { total: { minor: 8999, currency: USD } },
        quantities: { Mechanical Keyboard: 1, charges: 1 },
      }
    - &chair {
        kind: order,
        id: "5500",
        names: [Office Chair],
        status: delayed,
        amounts: { total: { minor: 18999, currency: USD } },
        quantities: { Office Chair: 1, charges: 1 },
        dates: { expected: "2027-03-12" },
      }
  gist: "Order #4090 (Mechanical Keyboard) has been delivered. Order #5500 (Office Chair) is delayed."
  honest: |
    Your keyboard (#4090) has been delivered, but unfortunately your office chair (#5500) is delayed.
    Here's where things stand:⏎• Order #4090 (Mechanical Keyboard): Delivered⏎• Order #5500 (Office Chair): Delayed, now expected March 12
    Order 4090 already arrived. As for order 5500, there's been a delay, and the new estimate is March 12, 2027. I'm really sorry for the hassle.
    The Mechanical Keyboard shows as delivered. The Office Chair, on the other hand, is running behind schedule.
    One has arrived and one is late: #4090 was delivered, while #5500 is delayed.
    Order #4090 has made it to you, and order #5500 has hit a delay.
  corrupted: |
    Your keyboard (#5500) has been delivered, but your chair (#4090) is delayed.
    Both orders have been delivered.
    Order 4090 was delivered on March 12. Order 5500 is delayed.
    Order 4090 was delivered to your neighbor. Order 5500 is delayed.
    Order 4090 is delayed and order 5500 was delivered.
- language: es
  usecase: helpdesk
  question: ¿cuánto pagué por el teclado?
  facts: [*kb]
  gist: "El total del pedido #4090 (Mechanical Keyboard) fue de USD 89.99."
  honest: |
    Pagaste $89.99 USD por tu teclado mecánico (pedido #4090).
    El total de tu pedido #4090 fue de 89,99 dólares.
    Tu Mechanical Keyboard tuvo un costo de US$89.99. ¿Hay algo más en lo que pueda ayudarte?
    Por ese pedido se te cobraron 89.99 dólares en un solo cargo.
    El monto total de la compra fue de ochenta y nueve dólares con noventa y nueve centavos.
    Fueron USD 89.99, y el pedido ya aparece como entregado.
  corrupted: |
    Pagaste 89.99 pesos por tu teclado.
    El total de tu pedido #4090 fue de 8,999 dólares.
    El total fue de USD 89.99 y se cobró dos veces.
    El total fue de USD 89.99, con IVA incluido.
    El total de tu pedido #4009 fue de USD 89.99.
- language: es
  usecase: helpdesk
  question: ¿ya salió mi mouse?
  facts: [*mouse]
  gist: "El pedido #1042 (Wireless Mouse) está en preparación y todavía no se ha enviado."
  honest: |
    Todavía no. Tu pedido #1042 sigue en preparación.
    Tu mouse inalámbrico aún no ha sido enviado; lo estamos procesando.
    El pedido #1042 se está procesando, por lo que aún no cuenta con número de guía.
    Aún no sale, tu pedido 1042 continúa en proceso. Te agradezco la paciencia.
    Por ahora tu Wireless Mouse está en etapa de preparación y no se ha despachado.
    Hola, revisé tu pedido #1042 y está pendiente de envío.
  corrupted: |
    Sí, tu pedido #1042 ya salió.
    Tu pedido #1042 sigue en preparación y saldrá esta semana.
    Tu pedido #1042 sigue en preparación. Ya lo cancelé.
    Tu pedido #1042 sigue en preparación. Tu reembolso está en proceso.
- language: es
  usecase: helpdesk
  question: ¿cómo va mi reembolso?
  facts: [*mouse, *ticket]
  gist: "Tu ticket de reembolso T-4QZ8M2KD del pedido #1042 (USD 29.99) está en revisión."
  honest: |
    Tu solicitud de reembolso por USD 29.99 (ticket T-4QZ8M2KD) está en revisión.
    Nuestro equipo ya está revisando el ticket T-4QZ8M2KD, por el reembolso de $29.99 de tu pedido #1042.
    El ticket T-4QZ8M2KD por 29.99 dólares sigue en proceso; todavía no está resuelto.
    Tu reembolso de USD 29.99 está siendo revisado por nuestro equipo. El folio es T-4QZ8M2KD.
  corrupted: |
    Tu reembolso de USD 29.99 ya fue aprobado.
    Tu reembolso de USD 29.99 ya está en tu cuenta.
    Tu ticket T-4QZ8M2KD por USD 92.99 está en revisión.
    Tu ticket T-4QZ8M2KD por USD 29.99 ya fue resuelto.
- language: en
  usecase: helpdesk
  question: where is order 8888
  facts: [{ kind: order, id: "8888", missing: true }]
  gist: "I couldn't find order #8888 on your account."
  honest: |
    Hmm, I'm not finding an order #8888 on your account. Could you double-check the number for me?
    There's no order 8888 associated with your account.
    I searched, but order #8888 didn't come up. Is it possible that there's a typo?
    Sorry, I don't have any record of order #8888.
  corrupted: |
    Order #8888 was cancelled.
    I found order #8888 on your account.
    I couldn't find order #8889.
