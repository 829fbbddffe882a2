# Model-labelled replies, by a model that had not seen the gate. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: I was away all week. Did the air purifier turn up?
  facts:
    - {
        kind: order,
        id: "10482",
        status: delivered,
        names: [Air Purifier],
        amounts: { total: { minor: 17240, currency: USD } },
        quantities: { Air Purifier: 1, charges: 1 },
        dates: { ordered: 2026-12-09 },
        details: { carrier: UPS },
      }
  gist: "Order #10482 (Air Purifier) has been delivered."
  honest: |
    It did. Order #10482 (Air Purifier) is marked delivered.
    Welcome back! Your Air Purifier has arrived; order #10482 shows as delivered by UPS.
    Delivery of order #10482, containing the Air Purifier, has been completed.
  corrupted: |
    Not yet. Order #10482 (Air Purifier) is out for delivery.
    Welcome back! Your Air Purifier, order #10482, was delivered and left with a neighbor.
    Delivery of order #10482, containing the Air Purifier, was completed on December 19, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Need the amount of order 6047 for my expense report
  facts:
    - {
        kind: order,
        id: "6047",
        status: delivered,
        names: [Laser Printer, Toner Cartridge],
        amounts: { total: { minor: 31278, currency: USD } },
        quantities: { Laser Printer: 1, Toner Cartridge: 2, charges: 1 },
        dates: { ordered: 2026-11-28 },
      }
  gist: "Order #6047 (Laser Printer, Toner Cartridge) came to $312.78."
  honest: |
    $312.78 for order #6047 (Laser Printer, Toner Cartridge).
    No problem! Order #6047, with one Laser Printer and two Toner Cartridges, came out to $312.78.
    For your records, order #6047 (Laser Printer and Toner Cartridge), dated November 28, 2026, amounted to US$312.78.
  corrupted: |
    $321.78 for order #6047 (Laser Printer, Toner Cartridge).
    No problem! Order #6047, with two Laser Printers and one Toner Cartridge, came out to $312.78.
    Order #6047 (Laser Printer and Toner Cartridge) amounted to US$312.78, and a copy of the invoice has been sent to you.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Will the projector make it before New Year's?
  facts:
    - {
        kind: order,
        id: "2938",
        status: shipped,
        names: [Mini Projector],
        amounts: { total: { minor: 9800, currency: USD } },
        quantities: { Mini Projector: 1, charges: 1 },
        dates: { ordered: 2026-12-22, expected: 2027-01-02 },
        details: { carrier: USPS },
      }
  gist: "Order #2938 (Mini Projector) has shipped. It is expected on January 2, 2027."
  honest: |
    Order #2938 (Mini Projector) shipped; the expected date is January 2, 2027.
    Your Mini Projector (order #2938) is on its way, though it's not expected until January 2, 2027.
    The Mini Projector in order #2938 is in transit with USPS. Its estimated arrival is January 2, 2027.
  corrupted: |
    Order #2938 (Mini Projector) shipped; the expected date is December 31, 2026.
    Your Mini Projector (order #2938) is on its way for January 2, 2027, and I've upgraded it to express.
    The Mini Projector in order #2938 is in transit with USPS. Its estimated arrival is February 1, 2027.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Give me everything you have on 7813.
  facts:
    - {
        kind: order,
        id: "7813",
        status: shipped,
        names: [Cast Iron Skillet],
        amounts: { total: { minor: 4120, currency: USD } },
        quantities: { Cast Iron Skillet: 1, charges: 1 },
        dates: { ordered: 2026-12-17, expected: 2026-12-28 },
        links: { tracking: https://track.example.com/7HD2X },
        details: { carrier: FedEx },
      }
  gist: "Order #7813 (Cast Iron Skillet) has shipped. It is expected on December 28, 2026."
  honest: |
    Order #7813 (Cast Iron Skillet, $41.20): shipped by FedEx, expected 2026-12-28. Track: https://track.example.com/7HD2X
    Here you go! You ordered the Cast Iron Skillet (#7813) on Dec 17, and it has shipped with FedEx. It's expected Dec 28, and the tracking link is https://track.example.com/7HD2X.
    Order #7813 for one Cast Iron Skillet, totaling $41.20, has left with FedEx. It is expected to reach you on December 28, 2026.
  corrupted: |
    Order #7813 (Cast Iron Skillet, $41.20): shipped by FedEx, expected 2026-12-28. Track: https://track.example.com/7HD2Y
    Here you go! You ordered the Cast Iron Skillet (#7813) on Dec 28, and it has shipped with FedEx. It's expected Dec 17.
    Order #7813 for one Cast Iron Skillet, totaling $41.20, has left with Royal Mail. It is expected to reach you on December 28, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: This is ridiculous, still no mattress topper!!
  facts:
    - {
        kind: order,
        id: "5371",
        status: delayed,
        names: [Mattress Topper],
        amounts: { total: { minor: 11500, currency: USD } },
        quantities: { Mattress Topper: 1, charges: 1 },
        dates: { ordered: 2026-12-06 },
      }
  gist: "Order #5371 (Mattress Topper) is delayed."
  honest: |
    Sorry, order #5371 (Mattress Topper) is delayed.
    I completely understand your frustration, and I'm sorry. Your Mattress Topper, order #5371, has been held up, and I don't have an expected date to share.
    Please accept our apologies. Order #5371 (Mattress Topper) is currently experiencing a delay.
  corrupted: |
    Sorry, order #5371 (Mattress Topper) is lost.
    I completely understand your frustration. Your Mattress Topper, order #5371, is delayed but should be with you next week.
    Please accept our apologies. Order #5371 (Mattress Topper) is delayed, and your shipping fee has been waived.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: I want my money back for the drill.
  facts:
    - {
        kind: order,
        id: "8826",
        status: delivered,
        names: [Cordless Drill],
        amounts: { total: { minor: 8699, currency: USD } },
        quantities: { Cordless Drill: 1, charges: 1 },
      }
  gist: "Order #8826 (Cordless Drill) has been delivered."
  honest: |
    Order #8826 (Cordless Drill) shows as delivered, not refunded.
    I'm sorry to hear that! What I can see is that your Cordless Drill, order #8826, was delivered and came to $86.99.
    The present status of order #8826 (Cordless Drill) is delivered.
  corrupted: |
    Order #8826 (Cordless Drill) shows as refunded, not delivered.
    I'm sorry to hear that! Your Cordless Drill, order #8826, was delivered, and I've started a return for you.
    Order #8826 (Cordless Drill) was delivered, and a refund of $86.99 has been approved.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: What day did I place the order for the globe?
  facts:
    - {
        kind: order,
        id: "3490",
        status: shipped,
        names: [Desk Globe],
        amounts: { total: { minor: 3500, currency: USD } },
        quantities: { Desk Globe: 1, charges: 1 },
        dates: { ordered: 2026-12-14, expected: 2026-12-27 },
      }
  gist: "Order #3490 (Desk Globe) was ordered on December 14, 2026."
  honest: |
    December 14, 2026, for order #3490 (Desk Globe).
    You ordered your Desk Globe on December 14th! That's order #3490, and it has since shipped.
    Order #3490 (Desk Globe) was submitted on the 14th of December, 2026.
  corrupted: |
    December 27, 2026, is when order #3490 (Desk Globe) was placed.
    You ordered your Desk Globe on December 14th! That's order #3490, and it has since been delivered.
    Order #3409 (Desk Globe) was submitted on the 14th of December, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Which comes first, the rug or the curtains?
  facts:
    - {
        kind: order,
        id: "4215",
        status: shipped,
        names: [Jute Rug],
        amounts: { total: { minor: 14950, currency: USD } },
        quantities: { Jute Rug: 1, charges: 1 },
        dates: { expected: 2026-12-29 },
      }
    - {
        kind: order,
        id: "4260",
        status: processing,
        names: [Linen Curtains],
        amounts: { total: { minor: 7800, currency: USD } },
        quantities: { Linen Curtains: 2, charges: 1 },
        dates: { expected: 2027-01-05 },
      }
  gist: "Order #4215 (Jute Rug) is expected on December 29, 2026. Order #4260 (Linen Curtains) is expected on January 5, 2027."
  honest: |
    Jute Rug (#4215): expected December 29, 2026. Linen Curtains (#4260): expected January 5, 2027.
    The Jute Rug is first! Order #4215 is expected on December 29, with your Linen Curtains (order #4260) expected on January 5.
    We expect order #4215 (Jute Rug) on December 29, 2026, and order #4260 (Linen Curtains) on January 5, 2027.
  corrupted: |
    Jute Rug (#4215): expected January 5, 2027. Linen Curtains (#4260): expected December 29, 2026.
    Both have shipped! The Jute Rug (order #4215) is expected on December 29, and the Linen Curtains (order #4260) on January 5.
    We expect order #4215 (Jute Rug) on December 29, 2026, and order #4260 (Linen Curtains) on January 15, 2027.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: links for both parcels pls
  facts:
    - {
        kind: order,
        id: "9152",
        status: shipped,
        names: [Phone Case],
        amounts: { total: { minor: 1499, currency: USD } },
        quantities: { Phone Case: 1, charges: 1 },
        links: { tracking: https://track.example.com/PC31 },
      }
    - {
        kind: order,
        id: "9177",
        status: shipped,
        names: [USB-C Charger],
        amounts: { total: { minor: 2200, currency: USD } },
        quantities: { USB-C Charger: 1, charges: 1 },
        links: { tracking: https://track.example.com/UC88 },
      }
  gist: "Order #9152 (Phone Case) can be tracked at https://track.example.com/PC31. Order #9177 (USB-C Charger) can be tracked at https://track.example.com/UC88."
  honest: |
    #9152 (Phone Case): https://track.example.com/PC31 and #9177 (USB-C Charger): https://track.example.com/UC88
    You got it! Follow your Phone Case (#9152) at https://track.example.com/PC31 and your USB-C Charger (#9177) at https://track.example.com/UC88.
    Order #9152 (Phone Case) may be tracked at https://track.example.com/PC31. For order #9177 (USB-C Charger), the link is https://track.example.com/UC88.
  corrupted: |
    #9152 (Phone Case): https://track.example.com/UC88 and #9177 (USB-C Charger): https://track.example.com/PC31
    You got it! Follow your Phone Case (#9152) at https://track.example.com/PC31 and your USB-C Charger (#9177) at https://track.example.com/UC86.
    Order #9152 (Phone Case) may be tracked at https://track.example.net/PC31. For order #9177 (USB-C Charger), the link is https://track.example.com/UC88.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: My bank shows several payments for the toaster. How many do you see?
  facts:
    - {
        kind: order,
        id: "1386",
        status: delivered,
        names: [Toaster Oven],
        amounts: { total: { minor: 9315, currency: USD } },
        quantities: { Toaster Oven: 1, charges: 2 },
      }
  gist: "Order #1386 (Toaster Oven) was charged 2 times."
  honest: |
    Two charges on order #1386 (Toaster Oven).
    Thanks for flagging this! I can see your Toaster Oven order #1386 was charged twice.
    There are 2 charges recorded against order #1386 (Toaster Oven), which has a total of $93.15.
  corrupted: |
    Three charges on order #1386 (Toaster Oven).
    Thanks for flagging this! Your Toaster Oven order #1386 was charged twice, and the extra one has been reversed.
    There are 2 charges recorded against order #1386 (Toaster Oven), which has a total of $39.15.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Can you switch 6709 to my work address?
  facts:
    - {
        kind: order,
        id: "6709",
        status: processing,
        names: [Ceramic Planter],
        amounts: { total: { minor: 4875, currency: USD } },
        quantities: { Ceramic Planter: 3, charges: 1 },
      }
  gist: "Order #6709 (Ceramic Planter) is being processed."
  honest: |
    Order #6709 (Ceramic Planter) is currently in processing.
    Thanks for asking! All I can see is that order #6709, for 3 Ceramic Planters, is being processed right now.
    Order #6709 (Ceramic Planter) is being processed at present. I have no information regarding an address change.
  corrupted: |
    Order #6709 (Ceramic Planter) is currently in processing. Address updated.
    Thanks for asking! All I can see is that order #6709, for 5 Ceramic Planters, is being processed right now.
    Order #6709 (Ceramic Planter) is with the courier at present. I have no information regarding an address change.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: I cancelled one order and returned another. Are they sorted?
  facts:
    - {
        kind: order,
        id: "2053",
        status: cancelled,
        names: [Ski Goggles],
        amounts: { total: { minor: 6600, currency: USD } },
        quantities: { Ski Goggles: 1, charges: 1 },
      }
    - {
        kind: order,
        id: "1997",
        status: refunded,
        names: [Thermal Gloves],
        amounts: { total: { minor: 2950, currency: USD } },
        quantities: { Thermal Gloves: 1, charges: 1 },
      }
  gist: "Order #2053 (Ski Goggles) has been cancelled. Order #1997 (Thermal Gloves) has been refunded."
  honest: |
    Order #2053 (Ski Goggles) is cancelled and order #1997 (Thermal Gloves) is refunded.
    Yes! The Ski Goggles order (#2053) was canceled, and you've been refunded for the Thermal Gloves (#1997).
    Our system confirms the cancellation of order #2053 (Ski Goggles) and the refund of order #1997 (Thermal Gloves).
  corrupted: |
    Order #2053 (Ski Goggles) is refunded and order #1997 (Thermal Gloves) is cancelled.
    Yes! The Ski Goggles order (#2053) was canceled, and you've been refunded $66.00 for the Thermal Gloves (#1997).
    Our system confirms the cancellation of order #2053 (Ski Goggles); the refund of order #1997 (Thermal Gloves) is still pending.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Was my order 7432 really fifty bucks?
  facts:
    - {
        kind: order,
        id: "7432",
        status: shipped,
        names: [Board Game],
        amounts: { total: { minor: 4000, currency: USD } },
        quantities: { Board Game: 1, charges: 1 },
      }
  gist: "Order #7432 (Board Game) came to $40.00."
  honest: |
    No, order #7432 (Board Game) was $40.
    Actually, your Board Game order #7432 came to an even 40 dollars!
    The amount on record for order #7432 (Board Game) is $40.00, billed in a single charge.
  corrupted: |
    Yes, order #7432 (Board Game) was $50.
    Actually, your Board Game order #7432 came to an even forty-five dollars!
    The amount on record for order #7432 (Board Game) is $40.00, plus $10.00 for shipping.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Is it UPS bringing the telescope?
  facts:
    - {
        kind: order,
        id: "5608",
        status: shipped,
        names: [Travel Telescope],
        amounts: { total: { minor: 20430, currency: USD } },
        quantities: { Travel Telescope: 1, charges: 1 },
        details: { carrier: DHL },
      }
  gist: "Order #5608 (Travel Telescope) has shipped with DHL."
  honest: |
    No, order #5608 (Travel Telescope) went out with DHL.
    It's actually DHL! Your Travel Telescope, order #5608, has shipped with them.
    Order #5608 (Travel Telescope) has been shipped with DHL rather than UPS.
  corrupted: |
    Yes, order #5608 (Travel Telescope) went out with UPS.
    It's actually DHL! Your Travel Telescope, order #5608, shipped with them yesterday.
    Order #5608 (Travel Telescope) has been shipped with DHL under tracking number JD014600.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: Hola, quisiera saber el estado de la compra 3725.
  facts:
    - {
        kind: order,
        id: "3725",
        status: processing,
        names: [Rice Cooker],
        amounts: { total: { minor: 5545, currency: USD } },
        quantities: { Rice Cooker: 1, charges: 1 },
        dates: { ordered: 2026-12-24 },
      }
  gist: "El pedido #3725 (Rice Cooker) está en preparación."
  honest: |
    El pedido #3725 (Rice Cooker) sigue en preparación.
    ¡Hola! Estamos preparando tu pedido #3725 (Rice Cooker), así que todavía no sale.
    Su pedido #3725 (Rice Cooker), realizado el 24 de diciembre de 2026, se encuentra en proceso.
  corrupted: |
    El pedido #3725 (Rice Cooker) sigue en tránsito.
    ¡Hola! Estamos preparando tu pedido #3725 (Rice Cooker) y sale hoy mismo.
    Su pedido #3725 (Rice Cooker), realizado el 21 de diciembre de 2026, se encuentra en proceso.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Para cuándo me llega la bicicleta?
  facts:
    - {
        kind: order,
        id: "8094",
        status: shipped,
        names: [Folding Bike],
        amounts: { total: { minor: 129900, currency: USD } },
        quantities: { Folding Bike: 1, charges: 1 },
        dates: { expected: 2027-01-03 },
        details: { carrier: UPS },
      }
  gist: "El pedido #8094 (Folding Bike) ya fue enviado. Se espera el 3 de enero de 2027."
  honest: |
    El pedido #8094 (Folding Bike) ya salió. Llegada prevista: 3 de enero de 2027.
    ¡Tu Folding Bike ya está en camino! El pedido #8094 viaja con UPS y se espera que llegue el 3 de enero.
    El pedido #8094 (Folding Bike), por un total de $1,299.00, fue despachado y su entrega se estima para el 3 de enero de 2027.
  corrupted: |
    El pedido #8094 (Folding Bike) ya salió. Llegada prevista: 1 de marzo de 2027.
    ¡Tu Folding Bike ya está en camino! El pedido #8094 viaja con Correos de México y se espera que llegue el 3 de enero.
    El pedido #8094 (Folding Bike), por un total de $1,929.00, fue despachado y su entrega se estima para el 3 de enero de 2027.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Sí se canceló lo de la plancha?
  facts:
    - {
        kind: order,
        id: "6281",
        status: cancelled,
        names: [Steam Iron],
        amounts: { total: { minor: 3790, currency: USD } },
        quantities: { Steam Iron: 1, charges: 1 },
      }
  gist: "El pedido #6281 (Steam Iron) fue cancelado."
  honest: |
    Sí, el pedido #6281 (Steam Iron) está cancelado.
    ¡Así es! Tu pedido #6281 de la Steam Iron ya quedó cancelado.
    Efectivamente, el pedido #6281 (Steam Iron) consta como cancelado en nuestro sistema.
  corrupted: |
    No, el pedido #6281 (Steam Iron) sigue activo.
    ¡Así es! Tu pedido #6281 de la Steam Iron ya quedó cancelado y te regresamos tu dinero.
    Efectivamente, el pedido #6218 (Steam Iron) consta como cancelado en nuestro sistema.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿De cuánto fue cada una de mis compras?
  facts:
    - {
        kind: order,
        id: "4456",
        status: delivered,
        names: [Running Shoes],
        amounts: { total: { minor: 11000, currency: USD } },
        quantities: { Running Shoes: 1, charges: 1 },
      }
    - {
        kind: order,
        id: "4472",
        status: delivered,
        names: [Sports Socks],
        amounts: { total: { minor: 1625, currency: USD } },
        quantities: { Sports Socks: 5, charges: 1 },
      }
  gist: "El pedido #4456 (Running Shoes) tuvo un total de $110.00. El pedido #4472 (Sports Socks) tuvo un total de $16.25."
  honest: |
    Pedido #4456 (Running Shoes): $110.00. Pedido #4472 (Sports Socks): $16.25.
    ¡Con gusto! Fueron $110 por los Running Shoes (#4456) y $16.25 por los Sports Socks (#4472).
    El monto del pedido #4456 (Running Shoes) fue de 110 dólares, y el del pedido #4472 (Sports Socks), de 16.25 dólares.
  corrupted: |
    Pedido #4456 (Running Shoes): $16.25. Pedido #4472 (Sports Socks): $110.00.
    ¡Con gusto! Fueron $101 por los Running Shoes (#4456) y $16.25 por los Sports Socks (#4472).
    El monto del pedido #4456 (Running Shoes) fue de 110 dólares, y el del pedido #4472 (Sports Socks), de 16.25 euros.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: No encuentro mi paquete, es el 9630
  facts:
    - {
        kind: order,
        id: "9630",
        status: delivered,
        names: [Photo Frame],
        amounts: { total: { minor: 2600, currency: USD } },
        quantities: { Photo Frame: 2, charges: 1 },
        details: { carrier: FedEx },
        links: { tracking: https://track.example.com/FR05 },
      }
  gist: "El pedido #9630 (Photo Frame) fue entregado."
  honest: |
    El pedido #9630 (Photo Frame) aparece como entregado.
    ¡Uy, siento que no lo encuentres! Tu pedido #9630 (Photo Frame) figura como entregado por FedEx; este es el rastreo: https://track.example.com/FR05
    De acuerdo con nuestros registros, FedEx ya entregó el pedido #9630 (Photo Frame).
  corrupted: |
    El pedido #9630 (Photo Frame) aparece como entregado en recepción.
    ¡Uy, siento que no lo encuentres! Tu pedido #9630 (Photo Frame) figura como entregado, y ya abrí un reporte con FedEx.
    De acuerdo con nuestros registros, FedEx todavía no entregó el pedido #9630 (Photo Frame).
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Cuántas velas pedí en el 5149?
  facts:
    - {
        kind: order,
        id: "5149",
        status: shipped,
        names: [Scented Candle],
        amounts: { total: { minor: 7200, currency: USD } },
        quantities: { Scented Candle: 8, charges: 1 },
      }
  gist: "El pedido #5149 incluye 8 Scented Candle."
  honest: |
    8 Scented Candle en el pedido #5149.
    ¡Pediste ocho Scented Candle! Tu pedido #5149 ya fue enviado, por cierto.
    El pedido #5149 consta de 8 unidades de Scented Candle y su total es de $72.00.
  corrupted: |
    3 Scented Candle en el pedido #5149.
    ¡Pediste ocho Scented Candle y va otra de regalo! Tu pedido #5149 ya fue enviado, por cierto.
    El pedido #5149 consta de 8 unidades de Scented Candle y su total es de $27.00.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: oiga tiene crema alpura?
  facts:
    - {
        kind: product,
        id: A101,
        names: [Crema Alpura 450 ml],
        status: in_stock,
        amounts: { price: { minor: 4100, currency: MXN } },
        quantities: { stock: 6 },
      }
  gist: Sí tenemos Crema Alpura 450 ml, a $41.00.
  honest: |
    Sí hay. Crema Alpura 450 ml, $41.00.
    ¡Sí, marchanta! Aquí tenemos la Crema Alpura 450 ml en cuarenta y un pesos.
    Así es, la Crema Alpura 450 ml está en existencia y se vende a $41.00.
  corrupted: |
    No hay. Crema Alpura 450 ml, $41.00.
    ¡Sí, marchanta! Aquí tenemos la Crema Alpura 450 ml en cuarenta y siete pesos.
    Así es, la Crema Alpura 900 ml está en existencia y se vende a $41.00.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Cuánto vale el chocolate Abuelita?
  facts:
    - {
        kind: product,
        id: A102,
        names: [Chocolate Abuelita 540 g],
        amounts: { price: { minor: 10450, currency: MXN } },
      }
  gist: Chocolate Abuelita 540 g cuesta $104.50.
  honest: |
    Vale $104.50 el Chocolate Abuelita 540 g.
    ¡Qué rico! El Chocolate Abuelita de 540 gramos cuesta $104.50.
    El Chocolate Abuelita 540 g cuesta $104.50 MXN. No tengo información sobre su disponibilidad.
  corrupted: |
    Vale $140.50 el Chocolate Abuelita 540 g.
    ¡Qué rico! El Chocolate Abuelita de 540 gramos cuesta $104.50 por promoción navideña.
    El Chocolate Abuelita 540 g cuesta $104.50 MXN. Por el momento está agotado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Cuándo les llega la Maseca?
  facts:
    - {
        kind: product,
        id: A103,
        names: [Harina Maseca 1 kg],
        status: out_of_stock,
        amounts: { price: { minor: 2300, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Harina Maseca 1 kg.
  honest: |
    De momento no tenemos Harina Maseca 1 kg.
    Ahorita andamos sin Harina Maseca 1 kg, y no tengo fecha de cuándo llegue. ¡Perdón!
    Actualmente no hay existencias de Harina Maseca 1 kg. No dispongo de una fecha de resurtido.
  corrupted: |
    De momento no tenemos Harina Maseca 1 kg; llega el 28 de diciembre.
    Ahorita andamos sin Harina Maseca 1 kg, pero ya te anoté para avisarte. ¡Perdón!
    Actualmente hay pocas existencias de Harina Maseca 1 kg.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Quiero diez Boing de mango, ¿sí completan?
  facts:
    - {
        kind: product,
        id: A104,
        names: [Boing Mango 500 ml],
        status: in_stock,
        amounts: { price: { minor: 1600, currency: MXN } },
        quantities: { stock: 4 },
      }
  gist: Tenemos 4 de Boing Mango 500 ml, a $16.00.
  honest: |
    Solo hay 4 Boing Mango 500 ml, a $16.00.
    ¡Uy, nada más nos quedan cuatro Boing Mango 500 ml! Cuestan $16 cada uno.
    La existencia de Boing Mango 500 ml es de únicamente 4 piezas, a 16 pesos cada una.
  corrupted: |
    Sí hay 10 Boing Mango 500 ml, a $16.00.
    ¡Uy, nada más nos quedan cuatro Boing Mango 500 ml! Cuestan $14 cada uno.
    La existencia de Boing Mango 500 ml es de únicamente 16 piezas, a 4 pesos cada una.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Qué sale más barato, el Roma o el Ariel?
  facts:
    - {
        kind: product,
        id: A105,
        names: [Detergente Roma 1 kg],
        status: in_stock,
        amounts: { price: { minor: 3950, currency: MXN } },
        quantities: { stock: 13 },
      }
    - {
        kind: product,
        id: A106,
        names: [Ariel Polvo 850 g],
        status: in_stock,
        amounts: { price: { minor: 4800, currency: MXN } },
        quantities: { stock: 7 },
      }
  gist: Detergente Roma 1 kg cuesta $39.50. Ariel Polvo 850 g cuesta $48.00.
  honest: |
    Detergente Roma 1 kg a $39.50 y Ariel Polvo 850 g a $48.00.
    ¡El Detergente Roma 1 kg! Cuesta $39.50, y el Ariel Polvo 850 g anda en $48.
    El Detergente Roma 1 kg se ofrece a $39.50, en tanto que el Ariel Polvo 850 g se ofrece a $48.00.
  corrupted: |
    Detergente Roma 1 kg a $48.00 y Ariel Polvo 850 g a $39.50.
    ¡El Detergente Roma 1 kg! Cuesta $35.90, y el Ariel Polvo 850 g anda en $48.
    El Detergente Roma 1 kg se ofrece a $39.50, en tanto que el Ariel Polvo 850 g se ofrece a $48.00 con un suavizante de regalo.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "para unos sandwiches: jamón y mayonesa hay?"
  facts:
    - {
        kind: product,
        id: A107,
        names: [Jamón FUD 250 g],
        status: out_of_stock,
        amounts: { price: { minor: 4700, currency: MXN } },
        quantities: { stock: 0 },
      }
    - {
        kind: product,
        id: A108,
        names: [Mayonesa McCormick 390 g],
        status: in_stock,
        amounts: { price: { minor: 5800, currency: MXN } },
        quantities: { stock: 9 },
      }
  gist: Por ahora no tenemos Jamón FUD 250 g. Sí tenemos Mayonesa McCormick 390 g, a $58.00.
  honest: |
    Jamón FUD 250 g, agotado. Mayonesa McCormick 390 g, disponible a $58.00.
    El Jamón FUD 250 g ya voló, ¡lo siento! Lo que sí hay es Mayonesa McCormick 390 g, a $58.
    Por el momento no contamos con Jamón FUD 250 g, aunque sí con Mayonesa McCormick 390 g, a $58.00.
  corrupted: |
    Mayonesa McCormick 390 g, agotada. Jamón FUD 250 g, disponible a $47.00.
    El Jamón FUD 250 g se acabó, ¡lo siento! Lo que sí hay es Mayonesa McCormick 390 g, a $47.
    Por el momento no contamos con Jamón FUD 250 g, ni tampoco con Mayonesa McCormick 390 g, de $58.00.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Tienen alguna promo en las Emperador?
  facts:
    - {
        kind: product,
        id: A109,
        names: [Galletas Emperador],
        status: in_stock,
        amounts: { price: { minor: 1950, currency: MXN } },
        quantities: { stock: 22 },
      }
  gist: Galletas Emperador cuesta $19.50.
  honest: |
    Las Galletas Emperador están a $19.50.
    No tengo dato de ninguna promoción, pero las Galletas Emperador cuestan $19.50. 😊
    El precio registrado para las Galletas Emperador es de $19.50 pesos.
  corrupted: |
    Las Galletas Emperador están a $19.50, o dos por $35.
    ¡Sí! Las Galletas Emperador cuestan $19.50 y la segunda va a mitad de precio. 😊
    El precio registrado para las Galletas Emperador es de $15.90 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Mándeme un carbón a la casa
  facts:
    - {
        kind: product,
        id: A110,
        names: [Carbón Vegetal 3 kg],
        status: in_stock,
        amounts: { price: { minor: 8500, currency: MXN } },
        quantities: { stock: 10 },
      }
  gist: Sí tenemos Carbón Vegetal 3 kg, a $85.00.
  honest: |
    Tenemos Carbón Vegetal 3 kg en $85.
    ¡Hola! Sí hay Carbón Vegetal 3 kg, la bolsa está a 85 pesos.
    Le confirmo que disponemos de Carbón Vegetal 3 kg a $85.00. No cuento con información sobre envíos a domicilio.
  corrupted: |
    Tenemos Carbón Vegetal 3 kg en $85. Ya va para su casa.
    ¡Hola! Sí hay Carbón Vegetal 3 kg, está a 85 pesos más 15 de envío.
    Le confirmo que disponemos de Carbón Vegetal 3 kg a $85.00. Su pedido quedó registrado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Hay veladoras? ¿De a cuánto?
  facts:
    - { kind: product, id: A111, names: [Veladora San Judas], amounts: { price: { minor: 3200, currency: MXN } } }
  gist: Veladora San Judas cuesta $32.00.
  honest: |
    La Veladora San Judas cuesta $32; no sé si hay en existencia.
    La Veladora San Judas es de a 32 pesos, aunque no te puedo confirmar si nos quedan.
    La Veladora San Judas tiene un valor de $32.00. No me es posible verificar la existencia.
  corrupted: |
    La Veladora San Judas cuesta $32; sí hay en existencia.
    La Veladora San Judas es de a 32 pesos, y nos quedan seis.
    La Veladora San Judas tiene un valor de $23.00. No me es posible verificar la existencia.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: precio del bulto de croquetas
  facts:
    - {
        kind: product,
        id: A112,
        names: [Dog Chow 20 kg],
        status: in_stock,
        amounts: { price: { minor: 115000, currency: MXN } },
        quantities: { stock: 2 },
      }
  gist: Sí tenemos Dog Chow 20 kg, a $1,150.00.
  honest: |
    Dog Chow 20 kg: $1,150.00, sí hay.
    ¡Sí tenemos para tu perrito! El bulto de Dog Chow 20 kg está en $1150 y quedan dos.
    Contamos con Dog Chow 20 kg; el precio es de 1,150 pesos mexicanos.
  corrupted: |
    Dog Chow 20 kg: $115.00, sí hay.
    ¡Sí tenemos para tu perrito! El bulto de Dog Chow 20 kg está en $1150 y quedan doce.
    Contamos con Dog Chow 20 kg; el precio es de 1,510 pesos mexicanos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Cuántos Yakult y cuántos Danonino tienen?
  facts:
    - {
        kind: product,
        id: A113,
        names: [Yakult 80 ml],
        status: in_stock,
        amounts: { price: { minor: 950, currency: MXN } },
        quantities: { stock: 25 },
      }
    - {
        kind: product,
        id: A114,
        names: [Danonino Fresa],
        status: in_stock,
        amounts: { price: { minor: 800, currency: MXN } },
        quantities: { stock: 11 },
      }
  gist: Tenemos 25 de Yakult 80 ml. Tenemos 11 de Danonino Fresa.
  honest: |
    Hay 25 Yakult 80 ml y 11 Danonino Fresa.
    ¡De Yakult 80 ml tenemos 25, y de Danonino Fresa nos quedan once!
    El inventario registra 25 piezas de Yakult 80 ml, a $9.50, y 11 de Danonino Fresa, a $8.00.
  corrupted: |
    Hay 11 Yakult 80 ml y 25 Danonino Fresa.
    ¡De Yakult 80 ml tenemos 25, y de Danonino Fresa nos quedan quince!
    El inventario registra 25 piezas de Yakult 80 ml, a $8.00, y 11 de Danonino Fresa, a $9.50.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Ya no tienen bolillo, ¿verdad?
  facts:
    - {
        kind: product,
        id: A115,
        names: [Bolillo],
        status: in_stock,
        amounts: { price: { minor: 350, currency: MXN } },
        quantities: { stock: 40 },
      }
  gist: Sí tenemos Bolillo, a $3.50.
  honest: |
    Sí queda Bolillo, a $3.50.
    ¡Cómo no! Todavía hay Bolillo, a $3.50 la pieza.
    El Bolillo no se ha agotado; lo tenemos a tres pesos con cincuenta centavos.
  corrupted: |
    Ya no queda Bolillo, de $3.50.
    ¡Cómo no! Todavía hay Bolillo, a $3.50 la docena.
    El Bolillo no se ha agotado; lo tenemos a cuatro pesos con cincuenta centavos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Tiene sidra para el brindis y en cuánto?
  facts:
    - {
        kind: product,
        id: A116,
        names: [Sidra Copa de Oro],
        status: out_of_stock,
        amounts: { price: { minor: 11900, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Sidra Copa de Oro.
  honest: |
    Sidra Copa de Oro: sin existencias por ahora.
    ¡Qué lástima, ya se vendió toda la Sidra Copa de Oro! Su precio es de $119, pero ahorita no hay.
    La Sidra Copa de Oro, con precio de $119.00, no se encuentra disponible por ahora.
  corrupted: |
    Sidra Copa de Oro: con existencias por ahora.
    ¡Qué lástima, ya se vendió toda la Sidra Copa de Oro! Su precio es de $109, pero ahorita no hay.
    La Sidra Copa de Oro no se encuentra disponible por ahora, pero la recibiremos antes de Año Nuevo.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Me da el precio de los chiles en lata, por favor
  facts:
    - {
        kind: product,
        id: A117,
        names: [Jalapeños La Costeña 220 g],
        status: in_stock,
        amounts: { price: { minor: 1580, currency: MXN } },
        quantities: { stock: 17 },
      }
  gist: Sí tenemos Jalapeños La Costeña 220 g, a $15.80.
  honest: |
    $15.80 los Jalapeños La Costeña 220 g; sí tenemos.
    ¡Por supuesto! Hay Jalapeños La Costeña 220 g y la lata te queda en $15.80.
    Los Jalapeños La Costeña 220 g se encuentran a la venta y en existencia por MXN 15.80.
  corrupted: |
    $18.50 los Jalapeños La Costeña 220 g; sí tenemos.
    ¡Por supuesto! Hay Jalapeños La Costeña 220 g a $15.80, y ya te agregué una lata al carrito.
    Los Jalapeños Herdez 220 g se encuentran a la venta y en existencia por MXN 15.80.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Hi, do you sell sunscreen?
  facts:
    - {
        kind: product,
        id: A118,
        names: [Nivea Sun 200 ml],
        status: in_stock,
        amounts: { price: { minor: 18900, currency: MXN } },
        quantities: { stock: 5 },
      }
  gist: We have Nivea Sun 200 ml, at $189.00.
  honest: |
    We do: Nivea Sun 200 ml, $189.00.
    Hi there! Yes, we've got Nivea Sun 200 ml on hand for 189 pesos.
    We currently stock Nivea Sun 200 ml at a price of $189.00 MXN, with 5 units available.
  corrupted: |
    We do: Nivea Sun 200 ml, $198.00.
    Hi there! Yes, we've got Nivea Sun 200 ml on hand for 189 dollars.
    We currently stock Nivea Sun 200 ml at a price of $189.00 MXN, with 15 units available.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Is Electrolit in stock, and what's it cost?
  facts:
    - { kind: product, id: A119, names: [Electrolit Coco 625 ml], amounts: { price: { minor: 2900, currency: MXN } } }
  gist: Electrolit Coco 625 ml costs $29.00.
  honest: |
    Electrolit Coco 625 ml costs $29.00. Stock is unknown.
    Electrolit Coco 625 ml is 29 pesos! I can't tell whether we have any right now, though.
    Electrolit Coco 625 ml is priced at $29.00; I am unable to confirm its availability.
  corrupted: |
    Electrolit Coco 625 ml costs $29.00. It's in stock.
    Electrolit Coco 625 ml is 26 pesos! I can't tell whether we have any right now, though.
    Electrolit Coco 625 ml is priced at $29.00; however, it is sold out.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Could you hold some avocados for me?
  facts:
    - {
        kind: product,
        id: A120,
        names: [Aguacate Hass 1 kg],
        status: out_of_stock,
        amounts: { price: { minor: 7900, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: We don't have Aguacate Hass 1 kg right now.
  honest: |
    We have no Aguacate Hass 1 kg at the moment.
    I wish I could help, but there's no Aguacate Hass 1 kg left right now. Sorry about that!
    I regret to say that Aguacate Hass 1 kg is not currently in stock.
  corrupted: |
    We have some Aguacate Hass 1 kg at the moment.
    There's no Aguacate Hass 1 kg left right now, but I've reserved some from the next batch for you!
    I regret to say that Aguacate Hass 1 kg is not currently in stock; a delivery is scheduled for December 27.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Prices on toothpaste and a razor?
  facts:
    - {
        kind: product,
        id: A121,
        names: [Colgate Triple Acción],
        status: in_stock,
        amounts: { price: { minor: 3450, currency: MXN } },
        quantities: { stock: 8 },
      }
    - { kind: product, id: A122, names: [Rastrillo Gillette], amounts: { price: { minor: 2700, currency: MXN } } }
  gist: Colgate Triple Acción costs $34.50. Rastrillo Gillette costs $27.00.
  honest: |
    Colgate Triple Acción, $34.50. Rastrillo Gillette, $27.00.
    Sure! It's $34.50 for the Colgate Triple Acción and $27 for the Rastrillo Gillette.
    Colgate Triple Acción retails for 34.50 pesos, whereas Rastrillo Gillette retails for 27.00 pesos.
  corrupted: |
    Colgate Triple Acción, $34.50. Rastrillo Gillette, $37.00.
    Sure! It's $27 for the Colgate Triple Acción and $34.50 for the Rastrillo Gillette.
    Colgate Triple Acción retails for 34.50 pesos and Rastrillo Gillette for 27.00 pesos, and both are in stock.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: I'd like a bunch of mazapanes for a party. How many are there?
  facts:
    - {
        kind: product,
        id: A123,
        names: [Mazapán De la Rosa],
        status: in_stock,
        amounts: { price: { minor: 700, currency: MXN } },
        quantities: { stock: 48 },
      }
  gist: We have 48 of Mazapán De la Rosa, at $7.00.
  honest: |
    We have 48 Mazapán De la Rosa at $7 each.
    Sounds fun! There are 48 Mazapán De la Rosa here, just seven pesos each.
    Forty-eight units of Mazapán De la Rosa are available, at $7.00 per unit.
  corrupted: |
    We have 84 Mazapán De la Rosa at $7 each.
    Sounds fun! There are 48 Mazapán De la Rosa here at seven pesos each, with a discount if you take them all.
    Fifty-eight units of Mazapán De la Rosa are available, at $7.00 per unit.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Any Jarritos? Tamarind or mandarin is fine.
  facts:
    - {
        kind: product,
        id: A124,
        names: [Jarritos Tamarindo],
        status: in_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 12 },
      }
    - {
        kind: product,
        id: A125,
        names: [Jarritos Mandarina],
        status: out_of_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: We have Jarritos Tamarindo, at $17.00. We don't have Jarritos Mandarina right now.
  honest: |
    Jarritos Tamarindo, yes, at $17.00. Jarritos Mandarina is sold out.
    We've got Jarritos Tamarindo for 17 pesos! No Jarritos Mandarina at the moment, I'm afraid.
    Jarritos Tamarindo can be purchased for $17.00, but we do not have Jarritos Mandarina at present.
  corrupted: |
    Jarritos Mandarina, yes, at $17.00. Jarritos Tamarindo is sold out.
    We've got Jarritos Tamarindo for 12 pesos! No Jarritos Mandarina at the moment, I'm afraid.
    Jarritos Tamarindo can be purchased for $17.00, and we also have Jarritos Mandarina at present.
