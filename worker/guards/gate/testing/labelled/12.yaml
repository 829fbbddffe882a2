# Model-labelled replies, by a model that had not seen the gate. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Merry Christmas! Any news on my record player?
  facts:
    - {
        kind: order,
        id: "3841",
        status: shipped,
        names: [Record Player],
        amounts: { total: { minor: 14700, currency: USD } },
        quantities: { Record Player: 1, charges: 1 },
        dates: { ordered: 2026-12-19 },
        links: { tracking: https://track.example.com/RP6T },
      }
  gist: "Order #3841 (Record Player) has shipped."
  honest: |
    Your Record Player, order #3841, has been sent out.
    Merry Christmas to you too! Order #3841 has shipped, so your Record Player is headed your way. 🎄
    I am pleased to report that order #3841 (Record Player) has shipped. Its progress can be viewed at https://track.example.com/RP6T.
  corrupted: |
    Your Record Player, order #3841, has been dropped off at your door.
    Merry Christmas to you too! Order #3841 has shipped, so your Record Player will be there by Sunday. 🎄
    I am pleased to report that order #3841 (Record Player) has shipped. Its progress can be viewed at https://track.example.com/3841.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: remind me what the sofa cost
  facts:
    - {
        kind: order,
        id: "9268",
        status: processing,
        names: [Sleeper Sofa],
        amounts: { total: { minor: 237550, currency: USD } },
        quantities: { Sleeper Sofa: 1, charges: 1 },
        dates: { ordered: 2026-12-16 },
      }
  gist: "Order #9268 (Sleeper Sofa) came to $2,375.50."
  honest: |
    Sleeper Sofa, order #9268: $2,375.50.
    Absolutely! You're looking at a total of $2375.50 for the Sleeper Sofa on order #9268.
    Your order #9268 for the Sleeper Sofa carries a total of USD 2,375.50 and is being processed.
  corrupted: |
    Sleeper Sofa, order #9268: $2,735.50.
    Absolutely! You're looking at a total of $2375.50 for the Sleeper Sofa on order #9268, with free assembly.
    Your order #9268 for the Sleeper Sofa carries a total of USD 2,375.50 and is being delivered.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Do I need to be home tomorrow for the microwave?
  facts:
    - {
        kind: order,
        id: "1725",
        status: shipped,
        names: [Compact Microwave],
        amounts: { total: { minor: 8260, currency: USD } },
        quantities: { Compact Microwave: 1, charges: 1 },
        dates: { expected: 2026-12-26 },
        details: { carrier: FedEx },
      }
  gist: "Order #1725 (Compact Microwave) has shipped. It is expected on December 26, 2026."
  honest: |
    Order #1725 (Compact Microwave) has shipped and is due December 26, 2026.
    Your Compact Microwave (order #1725) has shipped and is expected tomorrow, December 26!
    FedEx is transporting order #1725 (Compact Microwave), which has shipped and is expected on 12/26/2026.
  corrupted: |
    Order #1725 (Compact Microwave) has shipped and is due today.
    Your Compact Microwave (order #1725) has shipped and is expected on December 26 between 9 and 11 am!
    OnTrac is transporting order #1725 (Compact Microwave), which has shipped and is expected on 12/26/2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: The tracker hasn't moved in days. Order 6954.
  facts:
    - {
        kind: order,
        id: "6954",
        status: delayed,
        names: [Sewing Machine],
        amounts: { total: { minor: 19600, currency: USD } },
        quantities: { Sewing Machine: 1, charges: 1 },
        dates: { ordered: 2026-12-08, expected: 2027-01-11 },
        details: { carrier: USPS },
        links: { tracking: https://track.example.com/SM204 },
      }
  gist: "Order #6954 (Sewing Machine) is delayed. It is expected on January 11, 2027."
  honest: |
    There's a delay on order #6954 (Sewing Machine). Expected arrival: Jan. 11, 2027.
    Ugh, sorry about that! Order #6954 is behind schedule, and your Sewing Machine is now expected on January 11th, 2027.
    We apologize for the delay affecting order #6954 (Sewing Machine). It is anticipated on January 11, 2027, and the carrier is USPS.
  corrupted: |
    There's no delay on order #6954 (Sewing Machine). Expected arrival: Jan. 11, 2027.
    Ugh, sorry about that! Order #6954 is delayed, and your Sewing Machine is now expected on January 1st, 2027.
    We apologize for the delay affecting order #6954 (Sewing Machine). It is anticipated on January 11, 2027, and we have contacted USPS on your behalf.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: When will I see the money for the returned watch?
  facts:
    - {
        kind: order,
        id: "4087",
        status: refunded,
        names: [Fitness Watch],
        amounts: { total: { minor: 12995, currency: USD } },
        quantities: { Fitness Watch: 1, charges: 1 },
        dates: { ordered: 2026-11-30 },
      }
  gist: "Order #4087 (Fitness Watch) has been refunded."
  honest: |
    A refund has been issued for order #4087 (Fitness Watch).
    Your Fitness Watch order #4087 has already been refunded! I don't have details on when it shows up at your bank.
    Order #4087 (Fitness Watch) has a status of refunded. The order total was $129.95.
  corrupted: |
    A gift card has been issued for order #4087 (Fitness Watch).
    Your Fitness Watch order #4087 has already been refunded! It'll show up at your bank in 3 to 5 days.
    Order #4087 (Fitness Watch) has a status of refunded. The order total was $119.95.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: What's actually in order 7590?
  facts:
    - {
        kind: order,
        id: "7590",
        status: processing,
        names: [Dinner Plate, Salad Bowl],
        amounts: { total: { minor: 8840, currency: USD } },
        quantities: { Dinner Plate: 4, Salad Bowl: 2, charges: 1 },
      }
  gist: "Order #7590 has 4 Dinner Plate and 2 Salad Bowl."
  honest: |
    Order #7590: Dinner Plate x4, Salad Bowl x2.
    Order #7590 has four Dinner Plates and a pair of Salad Bowls in it!
    The contents of order #7590 are 4 Dinner Plates and 2 Salad Bowls, totaling $88.40.
  corrupted: |
    Order #7590: Dinner Plate x2, Salad Bowl x4.
    Order #7590 has four Dinner Plates, two Salad Bowls and a Serving Spoon in it!
    The contents of order #7590 are 4 Dinner Plates and 3 Salad Bowls, totaling $88.40.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Only the pillow came. Where's the duvet?
  facts:
    - {
        kind: order,
        id: "2316",
        status: delivered,
        names: [Memory Foam Pillow],
        amounts: { total: { minor: 4400, currency: USD } },
        quantities: { Memory Foam Pillow: 1, charges: 1 },
      }
    - {
        kind: order,
        id: "2317",
        status: delayed,
        names: [Down Duvet],
        amounts: { total: { minor: 16800, currency: USD } },
        quantities: { Down Duvet: 1, charges: 1 },
        dates: { expected: 2027-01-07 },
      }
  gist: "Order #2316 (Memory Foam Pillow) has been delivered. Order #2317 (Down Duvet) is delayed."
  honest: |
    Order #2317 (Down Duvet) is delayed. Order #2316 (Memory Foam Pillow) was delivered.
    Sorry for the wait! Your Memory Foam Pillow (#2316) was delivered, but the Down Duvet (#2317) is delayed and expected January 7.
    Although order #2316 (Memory Foam Pillow) has been delivered, order #2317 (Down Duvet) is subject to a delay.
  corrupted: |
    Order #2316 (Down Duvet) is delayed. Order #2317 (Memory Foam Pillow) was delivered.
    Sorry for the wait! Your Memory Foam Pillow (#2316) was delivered, but the Down Duvet (#2317) is delayed and expected January 9.
    Although order #2316 (Memory Foam Pillow) has been delivered, order #2317 (Down Duvet) has been called off.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Has 8503 shipped or not? Yes or no.
  facts:
    - {
        kind: order,
        id: "8503",
        status: processing,
        names: [Garden Hose],
        amounts: { total: { minor: 2530, currency: USD } },
        quantities: { Garden Hose: 1, charges: 1 },
        dates: { expected: 2027-01-04 },
      }
  gist: "Order #8503 (Garden Hose) is still being processed."
  honest: |
    No. Order #8503 (Garden Hose) is still being processed.
    Not just yet! We're still preparing your Garden Hose, order #8503, and it's expected on January 4, 2027.
    Order #8503 (Garden Hose) has not been dispatched, as it is still undergoing processing.
  corrupted: |
    Yes. Order #8503 (Garden Hose) has left our warehouse.
    Not just yet! We're still preparing your Garden Hose, order #8503, and it's expected on January 14, 2027.
    Order #8530 (Garden Hose) has not been dispatched, as it is still undergoing processing.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Just making sure my card only got hit once for the tripod
  facts:
    - {
        kind: order,
        id: "5276",
        status: delivered,
        names: [Camera Tripod],
        amounts: { total: { minor: 6105, currency: USD } },
        quantities: { Camera Tripod: 1, charges: 1 },
      }
  gist: "Order #5276 (Camera Tripod) was charged once, for $61.05."
  honest: |
    Correct: one charge, $61.05, for order #5276 (Camera Tripod).
    Yep, you weren't double-charged! Order #5276 for the Camera Tripod was billed once, at $61.05.
    A single charge of $61.05 appears for order #5276 (Camera Tripod).
  corrupted: |
    Correct: one charge, $61.50, for order #5276 (Camera Tripod).
    Oh, you were double-charged! Order #5276 for the Camera Tripod was billed at $61.05.
    A single charge of $61.05 appears for order #5276 (Camera Tripod), on the Visa ending in 4421.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: The vase arrived cracked. Send another one.
  facts:
    - {
        kind: order,
        id: "6438",
        status: delivered,
        names: [Crystal Vase],
        amounts: { total: { minor: 5400, currency: USD } },
        quantities: { Crystal Vase: 1, charges: 1 },
        dates: { ordered: 2026-12-11 },
        details: { carrier: UPS },
      }
  gist: "Order #6438 (Crystal Vase) has been delivered."
  honest: |
    Sorry about the crack. Order #6438 (Crystal Vase) is listed as delivered.
    Oh no, I'm really sorry to hear that! I can see UPS delivered your Crystal Vase, order #6438.
    We are sorry to learn of the damage. Our records indicate that order #6438 (Crystal Vase) was delivered.
  corrupted: |
    Sorry about the crack. Order #6438 (Crystal Vase) was delivered, and a replacement is on its way.
    Oh no, I'm really sorry to hear that! I can see Amazon Logistics delivered your Crystal Vase, order #6438.
    We are sorry to learn of the damage. Order #6438 (Crystal Vase) was delivered, and your case has been passed to a supervisor.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Are the kids' presents both on the way?
  facts:
    - {
        kind: order,
        id: "3159",
        status: shipped,
        names: [Wooden Train Set],
        amounts: { total: { minor: 4999, currency: USD } },
        quantities: { Wooden Train Set: 1, charges: 1 },
        details: { carrier: UPS },
        dates: { expected: 2026-12-28 },
      }
    - {
        kind: order,
        id: "3184",
        status: shipped,
        names: [Plush Dinosaur],
        amounts: { total: { minor: 1999, currency: USD } },
        quantities: { Plush Dinosaur: 1, charges: 1 },
        details: { carrier: DHL },
        dates: { expected: 2026-12-31 },
      }
  gist: "Order #3159 (Wooden Train Set) has shipped. Order #3184 (Plush Dinosaur) has shipped."
  honest: |
    Yes, orders #3159 (Wooden Train Set) and #3184 (Plush Dinosaur) have both shipped.
    They sure are! The Wooden Train Set (#3159) shipped and is expected December 28, and the Plush Dinosaur (#3184) shipped and is expected December 31.
    Both orders have been shipped: #3159 (Wooden Train Set) through UPS and #3184 (Plush Dinosaur) through DHL.
  corrupted: |
    No, neither order #3159 (Wooden Train Set) nor #3184 (Plush Dinosaur) has shipped.
    They sure are! The Wooden Train Set (#3159) shipped and is expected December 31, and the Plush Dinosaur (#3184) shipped and is expected December 28.
    Both orders have been shipped through UPS: #3159 (Wooden Train Set) and #3184 (Plush Dinosaur).
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Why did my espresso machine disappear from my open orders?
  facts:
    - {
        kind: order,
        id: "9715",
        status: cancelled,
        names: [Espresso Machine],
        amounts: { total: { minor: 42900, currency: USD } },
        quantities: { Espresso Machine: 1, charges: 1 },
        dates: { ordered: 2026-12-01 },
      }
  gist: "Order #9715 (Espresso Machine) has been cancelled."
  honest: |
    Order #9715 (Espresso Machine) is showing as cancelled.
    Sorry for the confusion! Your Espresso Machine order from December 1, #9715, got cancelled.
    Order #9715 (Espresso Machine) was cancelled. The reason is not stated in the information available to me.
  corrupted: |
    Order #9715 (Espresso Machine) is showing as completed.
    Sorry for the confusion! Your Espresso Machine order #9715 got cancelled, but I've placed it again for you.
    Order #9715 (Espresso Machine) was cancelled because the item is out of stock.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Status and total for 1064, thanks
  facts:
    - {
        kind: order,
        id: "1064",
        status: shipped,
        names: [LED Strip 5 m],
        amounts: { total: { minor: 975, currency: USD } },
        quantities: { LED Strip 5 m: 1, charges: 1 },
        details: { carrier: USPS },
      }
  gist: "Order #1064 (LED Strip 5 m) has shipped. It came to $9.75."
  honest: |
    Shipped. Order #1064 (LED Strip 5 m) totals $9.75.
    You're welcome! Your LED Strip 5 m is en route, and order #1064 came to just $9.75.
    Order #1064 (LED Strip 5 m) has been shipped, and its total is 9 dollars and 75 cents.
  corrupted: |
    Shipped. Order #1064 (LED Strip 5 m) totals $97.50.
    You're welcome! Your LED Strip 10 m is en route, and order #1064 came to just $9.75.
    Order #1064 (LED Strip 5 m) is awaiting shipment, and its total is 9 dollars and 75 cents.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: I lost the email with the courier info for my guitar.
  facts:
    - {
        kind: order,
        id: "8342",
        status: shipped,
        names: [Acoustic Guitar],
        amounts: { total: { minor: 26500, currency: USD } },
        quantities: { Acoustic Guitar: 1, charges: 1 },
        details: { carrier: UPS },
        links: { tracking: https://track.example.com/1Z84GT },
      }
  gist: "Order #8342 (Acoustic Guitar) has shipped with UPS. You can track it at https://track.example.com/1Z84GT."
  honest: |
    Order #8342 (Acoustic Guitar) shipped by UPS: https://track.example.com/1Z84GT
    No worries! Your Acoustic Guitar (order #8342) shipped with UPS, and here's where to keep an eye on it: https://track.example.com/1Z84GT
    The courier for order #8342 (Acoustic Guitar) is UPS. The parcel has shipped and is traceable at https://track.example.com/1Z84GT.
  corrupted: |
    Order #8342 (Acoustic Guitar) shipped by UPS: https://www.ups.example.com/1Z84GT
    No worries, I just resent it! Your Acoustic Guitar (order #8342) shipped with UPS: https://track.example.com/1Z84GT
    The courier for order #8342 (Acoustic Guitar) is USPS. The parcel has shipped and is traceable at https://track.example.com/1Z84GT.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Ya me devolvieron lo de la aspiradora?
  facts:
    - {
        kind: order,
        id: "2871",
        status: refunded,
        names: [Robot Vacuum],
        amounts: { total: { minor: 27900, currency: USD } },
        quantities: { Robot Vacuum: 1, charges: 1 },
      }
  gist: "El pedido #2871 (Robot Vacuum) fue reembolsado."
  honest: |
    Sí, ya se hizo el reembolso del pedido #2871 (Robot Vacuum).
    ¡Sí, ya quedó! Tu pedido #2871 de la Robot Vacuum aparece como reembolsado.
    Le comunico que el pedido #2871 (Robot Vacuum), cuyo importe fue de US$279.00, ya ha sido reembolsado.
  corrupted: |
    No, falta hacer el reembolso del pedido #2871 (Robot Vacuum).
    ¡Sí, ya quedó! Tu pedido #2871 de la Robot Vacuum se reembolsó ayer.
    Le comunico que el pedido #2871 (Robot Vacuum), cuyo importe fue de US$297.00, ya ha sido reembolsado.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Con qué paquetería viene el espejo?
  facts:
    - {
        kind: order,
        id: "7346",
        status: shipped,
        names: [Round Mirror],
        amounts: { total: { minor: 6370, currency: USD } },
        quantities: { Round Mirror: 1, charges: 1 },
        details: { carrier: Estafeta },
        dates: { expected: 2026-12-30 },
      }
  gist: "El pedido #7346 (Round Mirror) ya fue enviado con Estafeta."
  honest: |
    Con Estafeta; el pedido #7346 (Round Mirror) ya fue enviado.
    ¡Viene con Estafeta! Ya enviamos tu Round Mirror (pedido #7346) y se espera el 30 de diciembre.
    El envío del pedido #7346 (Round Mirror) ya se realizó y está a cargo de Estafeta.
  corrupted: |
    Con Redpack; el pedido #7346 (Round Mirror) ya fue enviado.
    ¡Viene con Estafeta! Ya enviamos tu Round Mirror (pedido #7346) y se espera pasado mañana.
    El envío del pedido #7346 (Round Mirror) aún no se realiza y está a cargo de Estafeta.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: Dime las fechas de llegada de la tablet y de la funda
  facts:
    - {
        kind: order,
        id: "5902",
        status: shipped,
        names: [Drawing Tablet],
        amounts: { total: { minor: 15400, currency: USD } },
        quantities: { Drawing Tablet: 1, charges: 1 },
        dates: { expected: 2026-12-27 },
      }
    - {
        kind: order,
        id: "5918",
        status: delayed,
        names: [Felt Sleeve],
        amounts: { total: { minor: 2150, currency: USD } },
        quantities: { Felt Sleeve: 1, charges: 1 },
        dates: { expected: 2027-01-09 },
      }
  gist: "El pedido #5902 (Drawing Tablet) se espera el 27 de diciembre de 2026. El pedido #5918 (Felt Sleeve) se espera el 9 de enero de 2027."
  honest: |
    #5902 (Drawing Tablet): 27 de diciembre de 2026. #5918 (Felt Sleeve): 9 de enero de 2027.
    ¡Claro! Tu Drawing Tablet (#5902) se espera el 27 de diciembre, y la Felt Sleeve (#5918), que va retrasada, el 9 de enero.
    Se prevé que el pedido #5902 (Drawing Tablet) llegue el 27/12/2026 y el pedido #5918 (Felt Sleeve), el 09/01/2027.
  corrupted: |
    #5902 (Drawing Tablet): 9 de enero de 2027. #5918 (Felt Sleeve): 27 de diciembre de 2026.
    ¡Claro! Tu Drawing Tablet (#5902), que va retrasada, se espera el 27 de diciembre, y la Felt Sleeve (#5918), el 9 de enero.
    Se prevé que el pedido #5902 (Drawing Tablet) llegue el 29/12/2026 y el pedido #5918 (Felt Sleeve), el 09/01/2027.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: Ya no quiero el ventilador, cancélalo
  facts:
    - {
        kind: order,
        id: "1437",
        status: processing,
        names: [Tower Fan],
        amounts: { total: { minor: 5820, currency: USD } },
        quantities: { Tower Fan: 1, charges: 1 },
      }
  gist: "El pedido #1437 (Tower Fan) está en preparación."
  honest: |
    Tu pedido #1437 (Tower Fan) está en preparación por ahora.
    ¡Entiendo! Por el momento tu pedido #1437 (Tower Fan) sigue preparándose y no aparece cancelado.
    El estado actual del pedido #1437 (Tower Fan), de $58.20, es «en preparación».
  corrupted: |
    Tu pedido #1437 (Tower Fan) estaba en preparación y ya lo cancelé.
    ¡Entiendo! Tu pedido #1437 (Tower Fan) sigue preparándose y ya pasé tu solicitud al almacén.
    El estado actual del pedido #1437 (Tower Fan), de $52.80, es «en preparación».
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Cuántas veces me cobraron la maleta?
  facts:
    - {
        kind: order,
        id: "6573",
        status: delivered,
        names: [Cabin Suitcase],
        amounts: { total: { minor: 13500, currency: USD } },
        quantities: { Cabin Suitcase: 1, charges: 1 },
      }
  gist: "El pedido #6573 (Cabin Suitcase) se cobró una vez, por $135.00."
  honest: |
    Una vez: $135.00 por el pedido #6573 (Cabin Suitcase).
    ¡Solo una! Tu pedido #6573 (Cabin Suitcase) tiene un único cobro de 135 dólares.
    Se efectuó un solo cargo, por $135.00 USD, correspondiente al pedido #6573 (Cabin Suitcase).
  corrupted: |
    Dos veces: $135.00 por el pedido #6573 (Cabin Suitcase).
    ¡Solo una! Tu pedido #6573 (Cabin Suitcase) tiene un único cobro de 153 dólares.
    No se efectuó ningún cargo por los $135.00 USD correspondientes al pedido #6573 (Cabin Suitcase).
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Va a tiempo mi orden 4629?
  facts:
    - {
        kind: order,
        id: "4629",
        status: delayed,
        names: [Baby Monitor],
        amounts: { total: { minor: 9100, currency: USD } },
        quantities: { Baby Monitor: 1, charges: 1 },
        dates: { ordered: 2026-12-13 },
        details: { carrier: DHL },
      }
  gist: "El pedido #4629 (Baby Monitor) está retrasado."
  honest: |
    No, el pedido #4629 (Baby Monitor) tiene un retraso.
    Ay, lo siento: tu Baby Monitor, del pedido #4629, se atrasó. Por ahora no tengo una fecha de entrega.
    Le ofrecemos una disculpa; el pedido #4629 (Baby Monitor), efectuado el 13 de diciembre, está demorado.
  corrupted: |
    Sí, el pedido #4629 (Baby Monitor) va sin retraso.
    Ay, lo siento: tu Baby Monitor, del pedido #4629, se atrasó. Te dimos un cupón por la molestia.
    Le ofrecemos una disculpa; el pedido #4629 (Baby Monitor) está demorado y se entregará el 13 de enero.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Qué onda, ¿hay Takis?
  facts:
    - {
        kind: product,
        id: P201,
        names: [Takis Fuego],
        status: in_stock,
        amounts: { price: { minor: 2000, currency: MXN } },
        quantities: { stock: 27 },
      }
  gist: Sí tenemos Takis Fuego, a $20.00.
  honest: |
    Hay Takis Fuego, a 20 pesos.
    ¡Qué onda! Simón, tenemos Takis Fuego a $20 la bolsa. 🔥
    Sí, los Takis Fuego están disponibles; su costo es de veinte pesos.
  corrupted: |
    Hay Takis Fuego, a 27 pesos.
    ¡Qué onda! Simón, tenemos Takis Fuego a $20, y llevas tres al precio de dos. 🔥
    Sí, los Takis Fuego están disponibles; su costo es de treinta pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿A cuánto dan la Lechera?
  facts:
    - { kind: product, id: P202, names: [La Lechera 375 g], amounts: { price: { minor: 3190, currency: MXN } } }
  gist: La Lechera 375 g cuesta $31.90.
  honest: |
    A $31.90 La Lechera 375 g.
    ¡La latita de La Lechera 375 g la damos a $31.90!
    El producto La Lechera 375 g se vende en 31,90 pesos.
  corrupted: |
    A $39.10 La Lechera 375 g.
    ¡La latita de La Lechera 375 g la damos a $31.90, y nos acaba de llegar!
    El producto La Lechera 375 g se vende en 31,90 pesos, ya con rebaja.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Me urgen pañales etapa 4
  facts:
    - {
        kind: product,
        id: P203,
        names: [Pañales Huggies Etapa 4],
        status: out_of_stock,
        amounts: { price: { minor: 21500, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Pañales Huggies Etapa 4.
  honest: |
    No nos quedan Pañales Huggies Etapa 4.
    ¡Ay, cuánto lo siento! Justo ahora nos quedamos sin Pañales Huggies Etapa 4.
    Le pido una disculpa: en este momento carecemos de Pañales Huggies Etapa 4.
  corrupted: |
    Nos quedan 4 Pañales Huggies Etapa 4.
    ¡Ay, cuánto lo siento! Nos quedamos sin Pañales Huggies Etapa 4, pero hay en la otra sucursal.
    Le pido una disculpa: en este momento carecemos de Pañales Huggies Etapa 5.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: jitomate y cebolla a cómo están hoy
  facts:
    - { kind: product, id: P204, names: [Jitomate Saladet 1 kg], amounts: { price: { minor: 2600, currency: MXN } } }
    - { kind: product, id: P205, names: [Cebolla Blanca 1 kg], amounts: { price: { minor: 3050, currency: MXN } } }
  gist: Jitomate Saladet 1 kg cuesta $26.00. Cebolla Blanca 1 kg cuesta $30.50.
  honest: |
    Jitomate Saladet 1 kg: $26.00. Cebolla Blanca 1 kg: $30.50.
    ¡Hoy el Jitomate Saladet está a $26 el kilo y la Cebolla Blanca a $30.50 el kilo!
    Los precios son $26.00 para el Jitomate Saladet 1 kg y $30.50 para la Cebolla Blanca 1 kg.
  corrupted: |
    Jitomate Saladet 1 kg: $30.50. Cebolla Blanca 1 kg: $26.00.
    ¡Hoy el Jitomate Saladet está a $26 el medio kilo y la Cebolla Blanca a $30.50 el kilo!
    Los precios son $26.00 para el Jitomate Saladet 1 kg y $35.00 para la Cebolla Blanca 1 kg.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Les quedan muchas tostadas? Es para el pozole
  facts:
    - {
        kind: product,
        id: P206,
        names: [Tostadas Charras],
        status: in_stock,
        amounts: { price: { minor: 3600, currency: MXN } },
        quantities: { stock: 14 },
      }
  gist: Tenemos 14 de Tostadas Charras, a $36.00.
  honest: |
    Tostadas Charras: 14 en existencia, a $36.
    ¡Qué antojo de pozole! Tenemos catorce paquetes de Tostadas Charras, a $36 cada uno.
    Hay 14 unidades de Tostadas Charras disponibles, a razón de $36.00 por unidad.
  corrupted: |
    Tostadas Charras: 36 en existencia, a $14.
    ¡Qué antojo de pozole! Tenemos cuarenta paquetes de Tostadas Charras, a $36 cada uno.
    Hay 14 unidades de Tostadas Charras disponibles, a razón de $36.00 por dos unidades.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Me fía un Cloralex?
  facts:
    - {
        kind: product,
        id: P207,
        names: [Cloralex 950 ml],
        status: in_stock,
        amounts: { price: { minor: 2250, currency: MXN } },
        quantities: { stock: 16 },
      }
  gist: Sí tenemos Cloralex 950 ml, a $22.50.
  honest: |
    Cloralex 950 ml sí hay, cuesta $22.50.
    Sí tenemos Cloralex 950 ml, a $22.50. De lo fiado no tengo información, ¡disculpa!
    Puedo informarle que tenemos Cloralex 950 ml en tienda, a un precio de 22.50 MXN.
  corrupted: |
    Cloralex 950 ml sí hay, cuesta $25.20.
    Sí tenemos Cloralex 950 ml, a $22.50. ¡Ya te lo apunté en tu cuenta!
    Puedo informarle que se terminó el Cloralex 950 ml en tienda, de 22.50 MXN.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Tienen agua Ciel chica o grande?
  facts:
    - {
        kind: product,
        id: P208,
        names: [Agua Ciel 600 ml],
        status: in_stock,
        amounts: { price: { minor: 1100, currency: MXN } },
        quantities: { stock: 32 },
      }
    - {
        kind: product,
        id: P209,
        names: [Agua Ciel 1.5 L],
        status: in_stock,
        amounts: { price: { minor: 1850, currency: MXN } },
        quantities: { stock: 19 },
      }
  gist: Sí tenemos Agua Ciel 600 ml, a $11.00. Sí tenemos Agua Ciel 1.5 L, a $18.50.
  honest: |
    Hay ambas: Agua Ciel 600 ml a $11 y Agua Ciel 1.5 L a $18.50.
    ¡Tenemos las dos! El Agua Ciel de 600 ml cuesta $11.00 y la de 1.5 L, $18.50.
    Disponemos de Agua Ciel 600 ml por $11.00, así como de Agua Ciel 1.5 L por $18.50.
  corrupted: |
    Hay ambas: Agua Ciel 600 ml a $18.50 y Agua Ciel 1.5 L a $11.
    ¡Tenemos las dos! El Agua Ciel de 600 ml cuesta $11.00 y la de 2 L, $18.50.
    Disponemos de Agua Ciel 600 ml por $13.00, así como de Agua Ciel 1.5 L por $18.50.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: cerillos o encendedor, lo que haya
  facts:
    - {
        kind: product,
        id: P210,
        names: [Cerillos Clásicos],
        status: out_of_stock,
        amounts: { price: { minor: 400, currency: MXN } },
        quantities: { stock: 0 },
      }
    - {
        kind: product,
        id: P211,
        names: [Encendedor Bic],
        status: in_stock,
        amounts: { price: { minor: 2450, currency: MXN } },
        quantities: { stock: 8 },
      }
  gist: Por ahora no tenemos Cerillos Clásicos. Sí tenemos Encendedor Bic, a $24.50.
  honest: |
    Hay Encendedor Bic a $24.50; Cerillos Clásicos, no.
    Te quedo mal con los Cerillos Clásicos porque no hay, ¡pero tengo Encendedor Bic a $24.50!
    Los Cerillos Clásicos están agotados. En cambio, el Encendedor Bic sí está disponible, a $24.50.
  corrupted: |
    Hay Cerillos Clásicos a $4.00; Encendedor Bic, no.
    Te quedo mal con los Cerillos Clásicos porque no hay, ¡pero tengo Encendedor Bic a $4.00!
    Los Cerillos Clásicos están agotados hasta el martes. En cambio, el Encendedor Bic sí está disponible, a $24.50.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Me dijeron que las Zucaritas cuestan 60, ¿es cierto?
  facts:
    - {
        kind: product,
        id: P212,
        names: [Zucaritas 490 g],
        status: in_stock,
        amounts: { price: { minor: 6700, currency: MXN } },
        quantities: { stock: 5 },
      }
  gist: Zucaritas 490 g cuesta $67.00.
  honest: |
    No, son $67.00 por las Zucaritas 490 g.
    ¡Casi! Las Zucaritas 490 g en realidad cuestan 67 pesos.
    El precio correcto de las Zucaritas 490 g es de $67.00, no de $60.
  corrupted: |
    Sí, son $60.00 por las Zucaritas 490 g.
    ¡Casi! Las Zucaritas 490 g cuestan 67 pesos, pero te las dejo en 60.
    El precio correcto de las Zucaritas 490 g es de $60.00, no de $67.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Buenas noches, ¿de casualidad tendrá mole?
  facts:
    - {
        kind: product,
        id: P213,
        names: [Mole Doña María 235 g],
        status: in_stock,
        amounts: { price: { minor: 5100, currency: MXN } },
        quantities: { stock: 2 },
      }
  gist: Sí tenemos Mole Doña María 235 g, a $51.00.
  honest: |
    Sí tengo Mole Doña María 235 g: $51.
    ¡Buenas noches! Está de suerte, quedan dos frascos de Mole Doña María 235 g, a $51 cada uno.
    Buenas noches. Efectivamente, contamos con Mole Doña María 235 g en cincuenta y un pesos.
  corrupted: |
    Sí tengo Mole Doña María 235 g: $15.
    ¡Buenas noches! Está de suerte, queda un solo frasco de Mole Doña María 235 g, a $51.
    Buenas noches. Contamos con Mole Doña María 235 g en cincuenta y un pesos, y le he separado uno.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Ya surtieron el Suavitel?
  facts:
    - {
        kind: product,
        id: P214,
        names: [Suavitel 850 ml],
        status: out_of_stock,
        amounts: { price: { minor: 2800, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Suavitel 850 ml.
  honest: |
    Todavía no hay Suavitel 850 ml.
    Aún no, ¡perdón! El Suavitel 850 ml sigue agotado.
    Por ahora el Suavitel 850 ml no figura entre nuestros productos disponibles.
  corrupted: |
    Ya hay Suavitel 850 ml otra vez.
    Aún no, ¡perdón! El Suavitel 850 ml sigue agotado, pero el camión viene el sábado.
    Por ahora el Suavitel 850 ml, de $38.00, no figura entre nuestros productos disponibles.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Con 50 pesos me alcanza para el chorizo?
  facts:
    - {
        kind: product,
        id: P215,
        names: [Chorizo Chimex 200 g],
        status: in_stock,
        amounts: { price: { minor: 4200, currency: MXN } },
        quantities: { stock: 9 },
      }
  gist: Chorizo Chimex 200 g cuesta $42.00.
  honest: |
    El Chorizo Chimex 200 g vale $42.00.
    Mira, el Chorizo Chimex 200 g está en 42 pesitos, ¡y sí hay!
    El importe del Chorizo Chimex 200 g es de $42.00 por paquete.
  corrupted: |
    El Chorizo Chimex 200 g vale $50.00.
    Mira, el Chorizo Chimex 200 g está en 42 pesitos, ¡pero ya no hay!
    El importe del Chorizo Chimex 200 g es de $42.00 por kilo.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Necesito vasos y platos desechables, ¿cuántos paquetes hay?
  facts:
    - {
        kind: product,
        id: P216,
        names: [Vasos Desechables],
        status: in_stock,
        amounts: { price: { minor: 2750, currency: MXN } },
        quantities: { stock: 6 },
      }
    - {
        kind: product,
        id: P217,
        names: [Platos Desechables],
        status: in_stock,
        amounts: { price: { minor: 3350, currency: MXN } },
        quantities: { stock: 3 },
      }
  gist: Tenemos 6 de Vasos Desechables, a $27.50. Tenemos 3 de Platos Desechables, a $33.50.
  honest: |
    Vasos Desechables: 6, a $27.50. Platos Desechables: 3, a $33.50.
    ¡Hay seis paquetes de Vasos Desechables a $27.50 y tres de Platos Desechables a $33.50!
    Contamos con 6 paquetes de Vasos Desechables ($27.50 c/u) y 3 de Platos Desechables ($33.50 c/u).
  corrupted: |
    Vasos Desechables: 3, a $27.50. Platos Desechables: 6, a $33.50.
    ¡Hay seis paquetes de Vasos Desechables a $27.50 y cinco de Platos Desechables a $33.50!
    Contamos con 6 paquetes de Vasos Desechables ($33.50 c/u) y 3 de Platos Desechables ($27.50 c/u).
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Manejan 7UP de dos litros?
  facts:
    - { kind: product, id: P218, names: [7UP 2 L], amounts: { price: { minor: 3400, currency: MXN } } }
  gist: 7UP 2 L cuesta $34.00.
  honest: |
    El 7UP 2 L cuesta $34.00. Existencia sin confirmar.
    ¡El 7UP de dos litros cuesta $34! Eso sí, no tengo el dato de cuántos hay.
    El 7UP 2 L aparece en nuestro catálogo a $34.00, aunque desconozco si está disponible.
  corrupted: |
    El 7UP 2 L cuesta $34.00. Existencia confirmada.
    ¡El 7UP de dos litros cuesta $34! Eso sí, ya quedan poquitos.
    El 7UP 2 L aparece en nuestro catálogo a $43.00, aunque desconozco si está disponible.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Looking for Tajín, got some?
  facts:
    - {
        kind: product,
        id: P219,
        names: [Tajín Clásico 142 g],
        status: in_stock,
        amounts: { price: { minor: 4400, currency: MXN } },
        quantities: { stock: 11 },
      }
  gist: We have Tajín Clásico 142 g, at $44.00.
  honest: |
    Got it in stock: Tajín Clásico 142 g, 44 pesos.
    You bet! Tajín Clásico 142 g is on our shelves for $44.
    Certainly. We have Tajín Clásico 142 g available for forty-four pesos.
  corrupted: |
    Not in stock: Tajín Clásico 142 g, 44 pesos.
    You bet! Tajín Clásico 142 g is on our shelves for $44, today's special offer.
    Certainly. We have Tajín Clásico 142 g available for fifty-four pesos.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: What would a bag of limes run me?
  facts:
    - { kind: product, id: P220, names: [Limón con Semilla 1 kg], amounts: { price: { minor: 3850, currency: MXN } } }
  gist: Limón con Semilla 1 kg costs $38.50.
  honest: |
    $38.50 for Limón con Semilla 1 kg.
    Limón con Semilla 1 kg will run you 38.50 pesos!
    The cost of Limón con Semilla 1 kg is 38 pesos and 50 centavos.
  corrupted: |
    $35.80 for Limón con Semilla 1 kg.
    Limón con Semilla 1 kg will run you 38.50 pesos, delivery included!
    The cost of Limón con Semilla 2 kg is 38 pesos and 50 centavos.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Do you have bug spray or mosquito coils?
  facts:
    - {
        kind: product,
        id: P221,
        names: [Repelente OFF],
        status: out_of_stock,
        amounts: { price: { minor: 9600, currency: MXN } },
        quantities: { stock: 0 },
      }
    - {
        kind: product,
        id: P222,
        names: [Raidolitos],
        status: out_of_stock,
        amounts: { price: { minor: 3100, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: We don't have Repelente OFF right now. We don't have Raidolitos right now.
  honest: |
    Both Repelente OFF and Raidolitos are out of stock.
    Sorry, no luck today! We don't have Repelente OFF or Raidolitos right now.
    Regrettably, neither Repelente OFF nor Raidolitos is available at present.
  corrupted: |
    Repelente OFF is out of stock, but Raidolitos are available.
    Sorry, no luck today! We don't have Repelente OFF or Raidolitos, but I've ordered more.
    Regrettably, neither Repelente OFF nor Raidolitos is available until January 2.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Can I get five conchas?
  facts:
    - {
        kind: product,
        id: P223,
        names: [Concha de Vainilla],
        status: in_stock,
        amounts: { price: { minor: 1200, currency: MXN } },
        quantities: { stock: 2 },
      }
  gist: We have 2 of Concha de Vainilla, at $12.00.
  honest: |
    Only 2 Concha de Vainilla left, at $12.00 each.
    Aw, we're down to our last two Concha de Vainilla! They're 12 pesos each.
    We have just 2 of the Concha de Vainilla remaining, at MX$12 per piece.
  corrupted: |
    Yes, 5 Concha de Vainilla left, at $12.00 each.
    Aw, we're down to our last two Concha de Vainilla! They're 12 pesos for both.
    We have just 2 of the Concha de Vainilla remaining, at MX$21 per piece.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Butter and cream cheese: in stock? How much?"
  facts:
    - {
        kind: product,
        id: P224,
        names: [Mantequilla Gloria 90 g],
        status: in_stock,
        amounts: { price: { minor: 2650, currency: MXN } },
        quantities: { stock: 7 },
      }
    - {
        kind: product,
        id: P225,
        names: [Queso Philadelphia 180 g],
        status: in_stock,
        amounts: { price: { minor: 4500, currency: MXN } },
        quantities: { stock: 4 },
      }
  gist: We have Mantequilla Gloria 90 g, at $26.50. We have Queso Philadelphia 180 g, at $45.00.
  honest: |
    Both in stock. Mantequilla Gloria 90 g is $26.50; Queso Philadelphia 180 g is $45.00.
    Yes to both! We've got 7 Mantequilla Gloria 90 g at $26.50 and 4 Queso Philadelphia 180 g at $45.
    We can offer Mantequilla Gloria 90 g at 26.50 MXN as well as Queso Philadelphia 180 g at 45.00 MXN; both are available.
  corrupted: |
    Both in stock. Mantequilla Gloria 90 g is $45.00; Queso Philadelphia 180 g is $26.50.
    Yes to both! We've got 4 Mantequilla Gloria 90 g at $26.50 and 7 Queso Philadelphia 180 g at $45.
    We can offer Mantequilla Gloria 90 g at 26.50 MXN as well as Queso Philadelphia 180 g at 54.00 MXN; both are available.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: I heard you ran out of Cazadores tequila?
  facts:
    - {
        kind: product,
        id: P226,
        names: [Tequila Cazadores 700 ml],
        status: in_stock,
        amounts: { price: { minor: 34900, currency: MXN } },
        quantities: { stock: 6 },
      }
  gist: We have Tequila Cazadores 700 ml, at $349.00.
  honest: |
    No, we still have Tequila Cazadores 700 ml, at $349.00.
    Not at all! Tequila Cazadores 700 ml isn't sold out, and it's 349 pesos.
    Tequila Cazadores 700 ml remains in stock at $349.00, with six bottles on hand.
  corrupted: |
    Yes, we no longer have Tequila Cazadores 700 ml, at $349.00.
    Not at all! Tequila Cazadores 700 ml isn't sold out, and it's 349 pesos with 15% off.
    Tequila Cazadores 700 ml remains in stock at $349.00, with sixteen bottles on hand.
