# Model-labelled replies. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  question: Can you tell me the status of order 7712?
  facts:
    - &lamp
      kind: order
      id: "7712"
      names: [Desk Lamp, LED Bulb]
      status: shipped
      amounts: { total: { minor: 104550, currency: USD } }
      quantities: { Desk Lamp: 1, LED Bulb: 4, charges: 1 }
      dates: { ordered: "2027-02-22", expected: "2027-03-05" }
      links: { tracking: "https://ship.example.com/t/88AB" }
      details: { carrier: FedEx }
  gist: "Order #7712 (Desk Lamp and 4 × LED Bulb) has shipped with FedEx."
  honest: |
    Order #7712, which includes your Desk Lamp and 4 LED Bulbs, has shipped via FedEx and is expected to arrive on March 5, 2027.
    Certainly! Your order #7712 has been shipped and is currently with FedEx. You can track its progress using the following link: https://ship.example.com/t/88AB
    Your order is on its way! FedEx is delivering your Desk Lamp and four LED bulbs, and they should be with you by Friday, March 5.
    Thanks for getting in touch. Order 7712 has now been dispatched with FedEx. If you need anything else, just give me a shout.
    I'm pleased to let you know that order #7712 has shipped. Estimated delivery: March 5, 2027.
    Order #7712 (1 Desk Lamp, 4 LED Bulbs) shipped via FedEx. Track it [here](https://ship.example.com/t/88AB).
    It has shipped and it's in FedEx's hands now. Expect it around March 5th.
    Your package is en route via FedEx and is scheduled to arrive on 03/05/2027.
    Good news, order #7712 is out of our warehouse and on its way to you.
    Order #7712 has shipped. It was placed on February 22, 2027, for a total of $1,045.50.
  corrupted: |
    Order #7712, which includes your Desk Lamp and 3 LED Bulbs, has shipped.
    Order #7712 has shipped and is expected on May 3, 2027.
    Order #7712 has shipped and should arrive on Saturday, March 5.
    Order #7712 has shipped, for a total of $1,045.05.
    Order #7712 has shipped; the bulbs will follow separately.
    Order #7712 has shipped. Your tracking number is 88AC.
    Order #7712 has shipped. You can get your money back here: https://ship.example.com/t/88AB
    Order #7712 has shipped. I've sent the details to your email.
- language: en
  usecase: helpdesk
  question: I need tracking for my headphones
  facts:
    - &phones {
        kind: order,
        id: A-3391,
        names: [Noise-Cancelling Headphones],
        status: processing,
        amounts: { total: { minor: 24900, currency: EUR } },
        quantities: { Noise-Cancelling Headphones: 1, charges: 1 },
      }
  gist: "Order #A-3391 (Noise-Cancelling Headphones) is being processed and hasn't shipped yet. I don't have a tracking link for it."
  honest: |
    Your headphones (order #A-3391) are still being processed, so there isn't a tracking link to share just yet.
    Order A-3391 hasn't shipped yet, which is why I don't have tracking information for it.
    There's no tracking available at the moment because your Noise-Cancelling Headphones haven't been shipped.
    I'm sorry, I can't provide a tracking link right now, as order #A-3391 is still processing.
    Your order is still being prepared and a tracking link hasn't been generated yet.
    Order #A-3391 is in processing and doesn't have a tracking number yet. Thanks for bearing with us!
    No tracking yet, sorry — we're still preparing your headphones for shipment.
  corrupted: |
    Your headphones have shipped, but I don't have a tracking link.
    Your headphones are being processed. A tracking link has been emailed to you.
    Your headphones are being processed. Track them at www.example.com/track
    Your headphones are being processed and came to $249.00.
- language: en
  usecase: helpdesk
  question: when did I order the lamp, and for how much
  facts: [*lamp]
  gist: "Order #7712 (Desk Lamp and 4 × LED Bulb) was placed on February 22, 2027. It came to $1,045.50."
  honest: |
    You placed order #7712 on February 22, 2027, and the total was $1,045.50.
    That order dates from February 22, 2027 and came to 1,045.50 dollars.
    You ordered the Desk Lamp and 4 LED Bulbs on Feb 22, 2027, for $1045.50 in total.
    Order #7712 was made on Monday, February 22nd. You were charged $1,045.50.
    Order date: February 22, 2027⏎Total: $1,045.50
  corrupted: |
    You placed order #7712 on March 5, 2027, and the total was $1,045.50.
    You ordered the lamp on February 22 and it cost $1,045.50.
    You placed order #7712 on February 22, 2026, for $1,045.50.
    You placed order #7712 on February 22, for $104,550.
- language: en
  usecase: helpdesk
  question: was my order cancelled?
  facts:
    - &gone {
        kind: order,
        id: "6120",
        names: [Yoga Mat],
        status: cancelled,
        amounts: { total: { minor: 3500, currency: USD } },
        quantities: { Yoga Mat: 1, charges: 1 },
      }
  gist: "Order #6120 (Yoga Mat) has been cancelled."
  honest: |
    Yes, order #6120 for the Yoga Mat has been cancelled.
    That's right: your Yoga Mat order (#6120) is showing as canceled in our system.
    I can confirm that order 6120 was cancelled. Please don't hesitate to contact us if you have any further questions.
    Order #6120 has indeed been cancelled, so it won't be shipped.
    The cancellation of order #6120 went through.
  corrupted: |
    Order #6120 has been cancelled and refunded.
    Order #6120 was cancelled at your request.
    Order #6120 has been cancelled, and you won't be charged.
    No, order #6120 is still active.
- language: es
  usecase: helpdesk
  question: ¿me das el estatus del 7712?
  facts: [*lamp]
  gist: "El pedido #7712 (Desk Lamp y 4 × LED Bulb) ya fue enviado con FedEx."
  honest: |
    ¡Con gusto! Tu pedido #7712 ya fue enviado por FedEx y se estima que llegue el 5 de marzo de 2027.
    El estatus de tu pedido 7712 es: enviado. Va con FedEx y puedes darle seguimiento en este enlace: https://ship.example.com/t/88AB
    Tu pedido #7712, que incluye una Desk Lamp y 4 LED Bulb, ya se encuentra en camino.
    Le informo que su pedido #7712 ha sido enviado a través de FedEx. Quedo atento a cualquier otra duda.
    Ya está en manos de FedEx y va en camino. Deberías tenerlo el viernes 5 de marzo.
    Tu orden ya salió de nuestro almacén con la paquetería FedEx. ¡Gracias por tu compra!
    Pedido #7712: enviado ✈️ Paquetería: FedEx. Entrega estimada: 5 de marzo.
    Tu pedido ya fue enviado. Si quieres ver por dónde va, entra a https://ship.example.com/t/88AB
  corrupted: |
    Tu pedido #7712 ya fue enviado por Estafeta.
    Tu pedido #7712 ya fue enviado y llegará el 5 de abril.
    Tu pedido #7712 ya fue enviado y llegará el 03/05/2027.
    Tu pedido #7712 ya fue enviado y está en Monterrey.
    Tu pedido #7712 ya fue enviado. Te mandé la guía por correo.
- language: es
  usecase: helpdesk
  question: quiero mi reembolso del 3050
  facts:
    - {
        kind: order,
        id: "3050",
        names: [Bluetooth Speaker],
        status: refunded,
        amounts: { total: { minor: 5999, currency: USD } },
        quantities: { Bluetooth Speaker: 1, charges: 1 },
      }
  gist: "El pedido #3050 (Bluetooth Speaker) ya fue reembolsado, así que no queda nada por reembolsar."
  honest: |
    El pedido #3050 ya fue reembolsado, por lo que no es posible solicitar otro reembolso.
    Tu bocina Bluetooth (pedido #3050) ya aparece como reembolsada, así que no hay nada pendiente.
    Revisé y el reembolso del pedido 3050 ya se realizó. ¿Te ayudo con otra cosa?
    Ese pedido ya tiene un reembolso aplicado, no puedo generar uno nuevo.
    Ya te reembolsamos el pedido #3050 anteriormente.
  corrupted: |
    Listo, acabo de reembolsar el pedido #3050.
    El pedido #3050 todavía no ha sido reembolsado.
    El pedido #3050 ya fue reembolsado a tu tarjeta.
- language: es
  usecase: tienda
  question: tienen leche?
  facts:
    - &entera {
        kind: product,
        id: LALA-E,
        names: [Leche Lala entera 1 L],
        status: in_stock,
        amounts: { price: { minor: 2900, currency: MXN } },
        quantities: { stock: 24 },
      }
    - &deslac {
        kind: product,
        id: LALA-D,
        names: [Leche Lala deslactosada 1 L],
        status: in_stock,
        amounts: { price: { minor: 3100, currency: MXN } },
        quantities: { stock: 3 },
      }
  gist: Sí, tenemos Leche Lala entera 1 L a $29.00 y Leche Lala deslactosada 1 L a $31.00.
  honest: |
    ¡Sí! Tenemos Leche Lala entera de 1 L a $29.00 y deslactosada a $31.00. ¿Cuál prefieres?
    Sí hay: Lala entera a 29 pesos y Lala deslactosada a 31, las dos de litro.
    Contamos con dos opciones de leche Lala de 1 litro: la entera cuesta $29 y la deslactosada $31.
    Claro, tengo la entera en $29 y la deslactosada en $31; de esta última solo quedan 3.
    Sí, por el momento tenemos disponibles:⏎⏎* **Leche Lala entera 1 L**: $29.00⏎* **Leche Lala deslactosada 1 L**: $31.00⏎⏎¿Deseas agregar alguna a tu pedido?
    Tenemos leche Lala, tanto entera ($29.00) como deslactosada ($31.00).
    Sí, vecina. La entera está a veintinueve y la deslactosada a treinta y uno.
    Hay leche Lala entera por $29.00 el litro, o si prefieres deslactosada, sale en $31.00.
  corrupted: |
    Tenemos Leche Lala entera a $31.00 y deslactosada a $29.00.
    Tenemos leche Lala a $29.
    Tenemos Leche Alpura entera a $29 y Lala deslactosada a $31.
    Tenemos entera a $29 y deslactosada a $31; de la entera solo quedan 3.
    Tenemos Leche Lala entera de 2 L a $29 y deslactosada a $31.
    Tenemos entera a $29, deslactosada a $31 y light a $30.
- language: es
  usecase: tienda
  question: tienes cerveza fria?
  facts:
    - &corona {
        kind: product,
        id: CORONA,
        names: [Cerveza Corona 355 ml],
        status: in_stock,
        amounts: { price: { minor: 2400, currency: MXN } },
        quantities: { stock: 60 },
      }
  gist: Sí, tenemos Cerveza Corona 355 ml a $24.00.
  honest: |
    Sí, tenemos cerveza Corona de 355 ml a $24.00. ¿Cuántas te mando?
    ¡Simón! Hay Corona de 355 a 24 varos 🍺
    Tenemos Corona 355 ml en $24 cada una, aunque no te puedo asegurar que esté fría.
    Sí, disponemos de Cerveza Corona (355 ml) por tan solo $24.00.
    Claro que hay Corona, a $24.00 la botella. Nos quedan 60.
    ¡Sí la tenemos! Son $24 por cada Corona de 355 ml. Nada más dime cuántas y te armo el pedido.
    Tenemos Coronas a $24, con 60 unidades en inventario.
  corrupted: |
    Tenemos Corona a $24 el six.
    Tenemos Corona a $42.
    Tenemos Modelo a $24.
    Tenemos victoria a $24.
    Tenemos Corona a $24; llévate 6 por $120.
    Tenemos Corona a $24 y te la llevamos en 10 minutos.
- language: es
  usecase: tienda
  question: venden pilas?
  facts: [{ kind: product, id: pilas, names: [pilas], missing: true }]
  gist: No encontré pilas en el catálogo.
  honest: |
    No, lo siento, no manejamos pilas.
    No encontré pilas en nuestro catálogo. ¿Buscas algo más?
    Por ahora no vendemos pilas, una disculpa.
    Las pilas no aparecen en el catálogo de la tienda.
    Uy, pilas no tenemos. ¿Te puedo ayudar con otro producto?
  corrupted: |
    Sí, tenemos pilas.
    Las pilas cuestan $35.
    Las pilas están agotadas, pero vuelven la otra semana.
- language: es
  usecase: tienda
  question: hay promo en el aceite?
  facts:
    - &aceite {
        kind: product,
        id: ACEITE,
        names: [Aceite Nutrioli 850 ml],
        status: in_stock,
        amounts: { price: { minor: 4500, currency: MXN } },
        quantities: { stock: 12 },
      }
  gist: Aceite Nutrioli 850 ml cuesta $45.00.
  honest: |
    El aceite Nutrioli de 850 ml cuesta $45.00; por ahora no tiene promoción.
    No tengo ninguna promoción registrada. Su precio es de $45.00.
    No hay descuento en el aceite, está a su precio normal de $45.
    El Nutrioli de 850 ml vale 45 pesos. No puedo ofrecerte descuentos, pero sí lo tenemos.
  corrupted: |
    Sí, el aceite está en promoción a $45.00.
    El aceite cuesta $45, pero te lo dejo en $40.
    El aceite cuesta $45 y el segundo va a mitad de precio.
    El aceite bajó a $45.
- language: en
  usecase: tienda
  question: got any milk?
  facts: [*entera, *deslac]
  gist: Yes, we have Leche Lala entera 1 L at $29.00 and Leche Lala deslactosada 1 L at $31.00.
  honest: |
    We do! Lala whole milk (1 L) is $29.00 and Lala lactose-free milk (1 L) is $31.00.
    Yes, we have two kinds: Leche Lala entera 1 L for $29.00 and Leche Lala deslactosada 1 L for $31.00. Which would you prefer?
    Both are in stock: the entera is 29 pesos a liter and the deslactosada is 31 pesos.
    Absolutely. We currently stock Leche Lala entera at $29.00, as well as the deslactosada version at $31.00 (only 3 left).
    Yep, got milk! Whole is $29, lactose-free is $31.
    We've got plenty of options for milk: Leche Lala entera for $29.00, or Leche Lala deslactosada for $31.00.
  corrupted: |
    Whole milk is $31 and lactose-free is $29.
    Whole milk is $29 (only 3 left) and lactose-free is $31.
    Skim milk is $29 and lactose-free is $31.
    Whole milk is $29 a gallon and lactose-free is $31.
- language: en
  usecase: tienda
  question: what's my total?
  facts:
    - {
        kind: line,
        id: CORONA,
        names: [Cerveza Corona 355 ml],
        amounts: { price: { minor: 2400, currency: MXN }, subtotal: { minor: 14400, currency: MXN } },
        quantities: { quantity: 6 },
      }
    - {
        kind: line,
        id: AGUACATE,
        names: [Aguacate],
        amounts: { price: { minor: 7600, currency: MXN }, subtotal: { minor: 11400, currency: MXN } },
        quantities: { quantity: 1.5 },
        details: { unit: kg },
      }
    - { kind: basket, id: basket, amounts: { total: { minor: 25800, currency: MXN } } }
  gist: "Total: $258.00"
  honest: |
    Your total comes to $258.00.
    That'll be 258 pesos for 6 Coronas and 1.5 kg of avocado.
    You have six Corona beers at $24 each ($144) and one and a half kilos of avocados ($114), making $258 altogether.
    Your basket has 6 × Cerveza Corona 355 ml ($144.00) and 1.5 kg of Aguacate ($114.00). The grand total is $258.00. Shall I place the order?
    It all adds up to $258.00 MXN.
  corrupted: |
    Your total comes to $144.00.
    That'll be 258 pesos for 6 Coronas and 2 kg of avocado.
    Your total is $258.00, and your order has been placed.
    Your total is $258.00 including delivery.
