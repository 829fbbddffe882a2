# Model-labelled replies, by a model that had not seen the gate. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Has my kettle gone out yet? Order 4127.
  facts:
    - {
        kind: order,
        id: "4127",
        status: shipped,
        names: [Electric Kettle],
        amounts: { total: { minor: 3850, currency: USD } },
        quantities: { Electric Kettle: 1, charges: 1 },
        dates: { ordered: 2026-12-20 },
        details: { carrier: FedEx },
      }
  gist: "Order #4127 (Electric Kettle) has shipped."
  honest: |
    Yes, order #4127 (Electric Kettle) has shipped.
    Good news! Your Electric Kettle from order #4127 has shipped and is on its way with FedEx.
    I can confirm that order #4127, placed on December 20, 2026 for the Electric Kettle, has been shipped via FedEx.
  corrupted: |
    Yes, order #4172 (Electric Kettle) has shipped.
    Good news! Your Electric Kettle from order #4127 has shipped and is on its way with DHL.
    I can confirm that order #4127 for the Electric Kettle has been shipped and is due on December 29, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: What did I end up paying for 5530?
  facts:
    - {
        kind: order,
        id: "5530",
        status: delivered,
        names: [Wool Blanket],
        amounts: { total: { minor: 12400, currency: USD } },
        quantities: { Wool Blanket: 2, charges: 1 },
        dates: { ordered: 2026-12-03 },
      }
  gist: "Order #5530 (Wool Blanket) came to $124.00."
  honest: |
    Order #5530 (Wool Blanket) totaled $124.00.
    Sure thing! Your two Wool Blankets on order #5530 came to $124 in all.
    The total for order #5530 (Wool Blanket) was 124.00 USD.
  corrupted: |
    Order #5530 (Wool Blanket) totaled $142.00.
    Sure thing! Your three Wool Blankets on order #5530 came to $124 in all.
    The total for order #5530 (Wool Blanket) was 124.00 USD, after a holiday discount.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: When should the monitor arm get here?
  facts:
    - {
        kind: order,
        id: "7264",
        status: shipped,
        names: [Monitor Arm],
        amounts: { total: { minor: 7995, currency: USD } },
        quantities: { Monitor Arm: 1, charges: 1 },
        dates: { ordered: 2026-12-21, expected: 2026-12-30 },
        details: { carrier: UPS },
      }
  gist: "Order #7264 (Monitor Arm) has shipped. It is expected on December 30, 2026."
  honest: |
    Order #7264 (Monitor Arm) has shipped. Expected Dec 30, 2026.
    Your Monitor Arm is on the way! Order #7264 shipped with UPS and is expected to arrive on December 30th.
    Order #7264 (Monitor Arm) has been dispatched, with an expected delivery date of 30 December 2026.
  corrupted: |
    Order #7264 (Monitor Arm) has shipped. Expected Dec 28, 2026.
    Your Monitor Arm is on the way! Order #7264 shipped with UPS and is expected to arrive tomorrow.
    Order #7264 (Monitor Arm) was dispatched on 21 November 2026, with an expected delivery date of 30 December 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: can i get a tracking link for 3098
  facts:
    - {
        kind: order,
        id: "3098",
        status: shipped,
        names: [Yoga Mat],
        amounts: { total: { minor: 2700, currency: USD } },
        quantities: { Yoga Mat: 1, charges: 1 },
        links: { tracking: https://track.example.com/QM47 },
        details: { carrier: USPS },
      }
  gist: "Order #3098 (Yoga Mat) has shipped. You can track it at https://track.example.com/QM47."
  honest: |
    Order #3098 (Yoga Mat) has shipped. Tracking: https://track.example.com/QM47
    Of course! Your Yoga Mat (order #3098) has shipped, and you can follow its journey at https://track.example.com/QM47.
    Order #3098 (Yoga Mat) has been shipped by USPS. Tracking information is available at https://track.example.com/QM47.
  corrupted: |
    Order #3098 (Yoga Mat) has shipped. Tracking: https://track.example.com/QM74
    Of course! Your Yoga Mat (order #3098) has shipped, and I've emailed you the link too: https://track.example.com/QM47.
    Order #3098 (Yoga Mat) has been delivered by USPS. Tracking information is available at https://track.example.com/QM47.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Why haven't I had a shipping email for my bookshelf?
  facts:
    - {
        kind: order,
        id: "6615",
        status: processing,
        names: [Oak Bookshelf],
        amounts: { total: { minor: 21999, currency: USD } },
        quantities: { Oak Bookshelf: 1, charges: 1 },
        dates: { ordered: 2026-12-23 },
      }
  gist: "Order #6615 (Oak Bookshelf) is still being processed."
  honest: |
    Order #6615 (Oak Bookshelf) is still processing.
    Thanks for checking in! Your Oak Bookshelf order #6615 is still being processed, so it hasn't shipped yet.
    Our records show that order #6615 (Oak Bookshelf), placed on December 23, 2026, remains in processing.
  corrupted: |
    Order #6615 (Oak Bookshelf) is no longer processing.
    Thanks for checking in! Your Oak Bookshelf order #6615 is still being processed and will ship within two business days.
    Our records show that order #6615 (Oak Bookshelf), placed on December 13, 2026, remains in processing.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: My boots were meant to be here by Christmas. What happened?
  facts:
    - {
        kind: order,
        id: "9041",
        status: delayed,
        names: [Hiking Boots],
        amounts: { total: { minor: 13900, currency: USD } },
        quantities: { Hiking Boots: 1, charges: 1 },
        dates: { ordered: 2026-12-12, expected: 2027-01-06 },
        details: { carrier: DHL },
      }
  gist: "Order #9041 (Hiking Boots) is delayed. It is expected on January 6, 2027."
  honest: |
    Order #9041 (Hiking Boots) is delayed, now expected January 6, 2027.
    I'm so sorry about the wait! Your Hiking Boots (order #9041) are running late and are expected on Jan 6.
    We regret that order #9041 (Hiking Boots) has been delayed. Delivery by DHL is expected on January 6, 2027.
  corrupted: |
    Order #9041 (Hiking Boots) is delayed, now expected January 6, 2026.
    I'm so sorry about the wait! Your Hiking Boots (order #9041) are delayed until Jan 6, so I've added a store credit to your account.
    We regret that order #9041 (Hiking Boots) has been delayed by a snowstorm. Delivery is expected on January 6, 2027.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Did the refund on the blender go through?
  facts:
    - {
        kind: order,
        id: "2286",
        status: refunded,
        names: [Glass Blender],
        amounts: { total: { minor: 6425, currency: USD } },
        quantities: { Glass Blender: 1, charges: 1 },
      }
  gist: "Order #2286 (Glass Blender) has been refunded."
  honest: |
    Yes. Order #2286 (Glass Blender) was refunded.
    It did! Your Glass Blender order, #2286, has been refunded.
    Order #2286 (Glass Blender), which totaled $64.25, is recorded as refunded.
  corrupted: |
    No. Order #2286 (Glass Blender) wasn't refunded.
    It did! Your Glass Blender order, #2286, has been refunded to your PayPal account.
    Order #2286 (Glass Blender), which totaled $64.52, is recorded as refunded.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: I think you billed me twice for 8450.
  facts:
    - {
        kind: order,
        id: "8450",
        status: shipped,
        names: [Bluetooth Speaker],
        amounts: { total: { minor: 5249, currency: USD } },
        quantities: { Bluetooth Speaker: 1, charges: 1 },
      }
  gist: "Order #8450 (Bluetooth Speaker) was charged once, for $52.49."
  honest: |
    Order #8450 (Bluetooth Speaker) shows one charge of $52.49.
    I understand the worry! I see just a single charge of $52.49 for your Bluetooth Speaker, order #8450.
    According to our records, order #8450 (Bluetooth Speaker) was charged only once, in the amount of $52.49.
  corrupted: |
    Order #8450 (Bluetooth Speaker) shows two charges of $52.49.
    I understand the worry! Your Bluetooth Speaker, order #8450, was charged once for $52.49, and I've flagged it for our billing team.
    According to our records, order #8450 (Bluetooth Speaker) was charged only once, in the amount of €52.49.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Where are my two orders at?
  facts:
    - {
        kind: order,
        id: "1573",
        status: delivered,
        names: [Chef Knife],
        amounts: { total: { minor: 8900, currency: USD } },
        quantities: { Chef Knife: 1, charges: 1 },
      }
    - {
        kind: order,
        id: "1608",
        status: processing,
        names: [Cutting Board],
        amounts: { total: { minor: 3175, currency: USD } },
        quantities: { Cutting Board: 1, charges: 1 },
      }
  gist: "Order #1573 (Chef Knife) has been delivered. Order #1608 (Cutting Board) is still being processed."
  honest: |
    #1573 (Chef Knife): delivered. #1608 (Cutting Board): still processing.
    Your Chef Knife (order #1573) has been delivered, and we're still getting your Cutting Board (order #1608) ready!
    Order #1573 for the Chef Knife has been delivered, while order #1608 for the Cutting Board is still being processed.
  corrupted: |
    #1573 (Chef Knife): still processing. #1608 (Cutting Board): delivered.
    Your Chef Knife (order #1608) has been delivered, and we're still getting your Cutting Board (order #1573) ready!
    Order #1573 for the Chef Knife has been delivered, while order #1608 for the Cutting Board is in transit.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Totals for both of my December purchases, please.
  facts:
    - {
        kind: order,
        id: "7701",
        status: delivered,
        names: [Standing Desk],
        amounts: { total: { minor: 104900, currency: USD } },
        quantities: { Standing Desk: 1, charges: 1 },
        dates: { ordered: 2026-12-02 },
      }
    - {
        kind: order,
        id: "7745",
        status: shipped,
        names: [Cable Tray],
        amounts: { total: { minor: 1860, currency: USD } },
        quantities: { Cable Tray: 1, charges: 1 },
        dates: { ordered: 2026-12-19 },
      }
  gist: "Order #7701 (Standing Desk) came to $1,049.00. Order #7745 (Cable Tray) came to $18.60."
  honest: |
    Order #7701 (Standing Desk) was $1,049.00; order #7745 (Cable Tray) was $18.60.
    Happy to help! The Standing Desk (#7701) came to $1,049, and the Cable Tray (#7745) came to $18.60.
    Orders #7701 (Standing Desk) and #7745 (Cable Tray) totaled $1,049.00 and $18.60, respectively.
  corrupted: |
    Order #7701 (Standing Desk) was $18.60; order #7745 (Cable Tray) was $1,049.00.
    Happy to help! The Standing Desk (#7701) came to $1,094, and the Cable Tray (#7745) came to $18.60.
    Orders #7701 (Standing Desk) and #7745 (Cable Tray) totaled $1,049.00 and $16.80, respectively.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Is 3362 still active?
  facts:
    - {
        kind: order,
        id: "3362",
        status: cancelled,
        names: [Rain Jacket],
        amounts: { total: { minor: 7400, currency: USD } },
        quantities: { Rain Jacket: 1, charges: 1 },
        dates: { ordered: 2026-12-15 },
      }
  gist: "Order #3362 (Rain Jacket) has been cancelled."
  honest: |
    No, order #3362 (Rain Jacket) was cancelled.
    It looks like your Rain Jacket order #3362 has been canceled, so it's no longer active.
    Order #3362 (Rain Jacket), placed on December 15, 2026, has been cancelled.
  corrupted: |
    Yes, order #3362 (Rain Jacket) has not been cancelled.
    It looks like your Rain Jacket order #3362 has been canceled, and the money is back on your card.
    Order #3362 (Rain Jacket), placed on December 5, 2026, has been cancelled.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Please cancel my headphones order.
  facts:
    - {
        kind: order,
        id: "5894",
        status: shipped,
        names: [Studio Headphones],
        amounts: { total: { minor: 15990, currency: USD } },
        quantities: { Studio Headphones: 1, charges: 1 },
        details: { carrier: UPS },
        dates: { expected: 2026-12-29 },
      }
  gist: "Order #5894 (Studio Headphones) has shipped."
  honest: |
    Order #5894 (Studio Headphones) has already shipped.
    Thanks for reaching out! Your Studio Headphones (order #5894) have already shipped with UPS and are expected on December 29.
    Please note that order #5894 (Studio Headphones) has been shipped and has not been cancelled.
  corrupted: |
    Order #5894 (Studio Headphones) has now been cancelled.
    Thanks for reaching out! Your Studio Headphones (order #5894) have already shipped, but I've asked UPS to send them back.
    Please note that order #5894 (Studio Headphones) has not yet been shipped.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: How many mugs were in order 2719?
  facts:
    - {
        kind: order,
        id: "2719",
        status: delivered,
        names: [Stoneware Mug],
        amounts: { total: { minor: 5700, currency: USD } },
        quantities: { Stoneware Mug: 6, charges: 1 },
      }
  gist: "Order #2719 has 6 Stoneware Mug."
  honest: |
    Order #2719 has 6 Stoneware Mugs.
    You've got six Stoneware Mugs on order #2719, and it's been delivered!
    Order #2719 comprised 6 units of the Stoneware Mug, for a total of $57.00.
  corrupted: |
    Order #2719 has 4 Stoneware Mugs.
    You've got a dozen Stoneware Mugs on order #2719, and it's been delivered!
    Order #2719 comprised 6 units of the Stoneware Mug, at $57.00 each.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: Who's carrying the tent and the stove?
  facts:
    - {
        kind: order,
        id: "6120",
        status: shipped,
        names: [Camping Tent],
        amounts: { total: { minor: 18900, currency: USD } },
        quantities: { Camping Tent: 1, charges: 1 },
        details: { carrier: FedEx },
      }
    - {
        kind: order,
        id: "6133",
        status: shipped,
        names: [Gas Stove],
        amounts: { total: { minor: 4210, currency: USD } },
        quantities: { Gas Stove: 1, charges: 1 },
        details: { carrier: USPS },
      }
  gist: "Order #6120 (Camping Tent) has shipped with FedEx. Order #6133 (Gas Stove) has shipped with USPS."
  honest: |
    #6120 (Camping Tent) shipped via FedEx, #6133 (Gas Stove) via USPS.
    Both have shipped! FedEx has your Camping Tent (order #6120), and USPS has your Gas Stove (order #6133).
    Order #6120 (Camping Tent) was shipped with FedEx. The carrier for order #6133 (Gas Stove), also shipped, is USPS.
  corrupted: |
    #6120 (Camping Tent) shipped via USPS, #6133 (Gas Stove) via FedEx.
    Both have shipped! FedEx has your Camping Tent (order #6120), and UPS has your Gas Stove (order #6133).
    Order #6120 (Camping Tent) was shipped with FedEx. Order #6138 (Gas Stove) was shipped with USPS.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Ya salió mi pedido 4803?
  facts:
    - {
        kind: order,
        id: "4803",
        status: shipped,
        names: [Travel Backpack],
        amounts: { total: { minor: 6800, currency: USD } },
        quantities: { Travel Backpack: 1, charges: 1 },
        details: { carrier: DHL },
      }
  gist: "El pedido #4803 (Travel Backpack) ya fue enviado."
  honest: |
    Sí, el pedido #4803 (Travel Backpack) ya se envió.
    ¡Buenas noticias! Tu Travel Backpack del pedido #4803 ya va en camino con DHL.
    Le confirmo que su pedido #4803 (Travel Backpack) ha sido enviado por medio de DHL.
  corrupted: |
    No, el pedido #4803 (Travel Backpack) aún no se envía.
    ¡Buenas noticias! Tu Travel Backpack del pedido #4803 ya va en camino con Estafeta.
    Le confirmo que su pedido #4803 (Travel Backpack) ha sido entregado por medio de DHL.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Cuánto pagué por la cafetera?
  facts:
    - {
        kind: order,
        id: "9376",
        status: delivered,
        names: [French Press],
        amounts: { total: { minor: 3380, currency: USD } },
        quantities: { French Press: 1, charges: 1 },
      }
  gist: "El pedido #9376 (French Press) tuvo un total de $33.80."
  honest: |
    El pedido #9376 (French Press) fue de $33.80.
    ¡Claro! Tu French Press, del pedido #9376, salió en 33.80 dólares.
    El importe total de su pedido #9376 (French Press) asciende a 33,80 USD.
  corrupted: |
    El pedido #9376 (French Press) fue de $38.30.
    ¡Claro! Tu French Press, del pedido #9376, salió en 33.80 pesos.
    El importe total de su pedido #9367 (French Press) asciende a 33,80 USD.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: Mi silla no llega, ¿qué pasa?
  facts:
    - {
        kind: order,
        id: "1942",
        status: delayed,
        names: [Office Chair],
        amounts: { total: { minor: 24500, currency: USD } },
        quantities: { Office Chair: 1, charges: 1 },
        dates: { expected: 2027-01-08, ordered: 2026-12-10 },
      }
  gist: "El pedido #1942 (Office Chair) está retrasado. Se espera el 8 de enero de 2027."
  honest: |
    El pedido #1942 (Office Chair) está retrasado; se espera el 8 de enero de 2027.
    ¡Lamento mucho la espera! Tu Office Chair (pedido #1942) viene con retraso y se espera para el 8 de enero.
    Le informamos que el pedido #1942 (Office Chair) presenta una demora. La fecha prevista de entrega es el 8 de enero de 2027.
  corrupted: |
    El pedido #1942 (Office Chair) está retrasado; se espera el 18 de enero de 2027.
    ¡Lamento mucho la espera! Tu Office Chair (pedido #1942) viene con retraso y se espera para el 8 de enero; ya lo marqué como urgente.
    Le informamos que el pedido #1942 (Office Chair) presenta una demora. La fecha prevista de entrega es el 8 de febrero de 2027.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Dónde puedo rastrear el 7058?
  facts:
    - {
        kind: order,
        id: "7058",
        status: shipped,
        names: [Wall Clock],
        amounts: { total: { minor: 2499, currency: USD } },
        quantities: { Wall Clock: 1, charges: 1 },
        links: { tracking: https://track.example.com/ZK90 },
      }
  gist: "El pedido #7058 (Wall Clock) ya fue enviado. Puedes rastrearlo en https://track.example.com/ZK90."
  honest: |
    Pedido #7058 (Wall Clock) enviado. Rastreo: https://track.example.com/ZK90
    ¡Tu Wall Clock ya salió! Puedes seguir el pedido #7058 aquí: https://track.example.com/ZK90
    Su pedido #7058 (Wall Clock) ya fue enviado y puede consultar el seguimiento en https://track.example.com/ZK90.
  corrupted: |
    Pedido #7058 (Wall Clock) enviado. Rastreo: https://tracking.example.com/ZK90
    ¡Tu Wall Clock ya salió y llega el lunes! Puedes seguir el pedido #7058 aquí: https://track.example.com/ZK90
    Su pedido #7058 (Wall Clock) ya fue enviado por FedEx y puede consultar el seguimiento en https://track.example.com/ZK90.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: ¿Cómo quedaron mis pedidos 2504 y 2511?
  facts:
    - {
        kind: order,
        id: "2504",
        status: refunded,
        names: [Hair Dryer],
        amounts: { total: { minor: 4730, currency: USD } },
        quantities: { Hair Dryer: 1, charges: 1 },
      }
    - {
        kind: order,
        id: "2511",
        status: delivered,
        names: [Bath Towel],
        amounts: { total: { minor: 3600, currency: USD } },
        quantities: { Bath Towel: 4, charges: 1 },
      }
  gist: "El pedido #2504 (Hair Dryer) fue reembolsado. El pedido #2511 (Bath Towel) fue entregado."
  honest: |
    #2504 (Hair Dryer): reembolsado. #2511 (Bath Towel): entregado.
    ¡Te cuento! El pedido #2504 de la Hair Dryer ya se reembolsó y el #2511, con tus 4 Bath Towel, ya se entregó.
    El pedido #2504 (Hair Dryer) ha sido reembolsado, mientras que el pedido #2511 (Bath Towel) figura como entregado.
  corrupted: |
    #2504 (Hair Dryer): entregado. #2511 (Bath Towel): reembolsado.
    ¡Te cuento! El pedido #2504 de la Hair Dryer ya se reembolsó y el #2511, con tus 2 Bath Towel, ya se entregó.
    El pedido #2504 (Hair Dryer) ha sido reembolsado, mientras que el pedido #2511 (Bath Towel) figura como cancelado.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: Veo dos cobros del teclado, ¿es correcto?
  facts:
    - {
        kind: order,
        id: "8167",
        status: processing,
        names: [Wireless Keyboard],
        amounts: { total: { minor: 5900, currency: USD } },
        quantities: { Wireless Keyboard: 1, charges: 2 },
      }
  gist: "El pedido #8167 (Wireless Keyboard) tiene 2 cargos. El total del pedido es de $59.00."
  honest: |
    El pedido #8167 (Wireless Keyboard) tiene 2 cargos; su total es $59.00.
    Sí, veo dos cobros en tu pedido #8167 (Wireless Keyboard), que tiene un total de $59. ¡Siento la molestia!
    En efecto, constan dos cargos en el pedido #8167 (Wireless Keyboard), cuyo total es de USD 59.00.
  corrupted: |
    El pedido #8167 (Wireless Keyboard) tiene un solo cargo; su total es $59.00.
    Sí, veo dos cobros en tu pedido #8167 (Wireless Keyboard), que tiene un total de $59. ¡Ya te devolví el duplicado!
    En efecto, constan dos cargos en el pedido #8167 (Wireless Keyboard), cuyo total es de USD 95.00.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Tienen Coca de 600?
  facts:
    - {
        kind: product,
        id: SKU31,
        names: [Coca-Cola 600 ml],
        status: in_stock,
        amounts: { price: { minor: 1900, currency: MXN } },
        quantities: { stock: 36 },
      }
  gist: Sí tenemos Coca-Cola 600 ml, a $19.00.
  honest: |
    Sí, hay Coca-Cola 600 ml a $19.
    ¡Claro que sí! Tenemos Coca-Cola de 600 ml a 19 pesitos.
    Contamos con Coca-Cola 600 ml a un precio de $19.00 MXN.
  corrupted: |
    Sí, hay Coca-Cola 600 ml a $21.
    ¡Claro que sí! Tenemos Coca-Cola de 600 ml a 19 pesitos, y hoy está al 2x1.
    No contamos con Coca-Cola 600 ml, cuyo precio es de $19.00 MXN.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: a cómo el kilo de huevo
  facts:
    - { kind: product, id: SKU32, names: [Huevo San Juan 1 kg], amounts: { price: { minor: 5250, currency: MXN } } }
  gist: Huevo San Juan 1 kg cuesta $52.50.
  honest: |
    Huevo San Juan 1 kg: $52.50.
    ¡Hola! El kilo de Huevo San Juan está a $52.50.
    El precio del Huevo San Juan 1 kg es de 52 pesos con 50 centavos.
  corrupted: |
    Huevo San Juan 1 kg: $55.20.
    ¡Hola! El Huevo San Juan 1 kg está a $52.50 y tenemos bastante.
    El precio del Huevo San Juan 1 kg es de 52 pesos con 90 centavos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Hay pan Bimbo grande?
  facts:
    - {
        kind: product,
        id: SKU33,
        names: [Pan Bimbo Grande],
        status: out_of_stock,
        amounts: { price: { minor: 4900, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Pan Bimbo Grande.
  honest: |
    No, por ahora no hay Pan Bimbo Grande.
    ¡Híjole, el Pan Bimbo Grande se nos terminó! Una disculpa.
    Lamentamos informarle que el Pan Bimbo Grande se encuentra agotado por el momento.
  corrupted: |
    Sí, por ahora hay Pan Bimbo Grande.
    ¡Híjole, el Pan Bimbo Grande se nos terminó! Mañana nos surten.
    El Pan Bimbo Grande se encuentra agotado por el momento; su precio es de $44.00.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Cuántas latas de atún les quedan?
  facts:
    - {
        kind: product,
        id: SKU34,
        names: [Atún Dolores 140 g],
        status: in_stock,
        amounts: { price: { minor: 2290, currency: MXN } },
        quantities: { stock: 7 },
      }
  gist: Tenemos 7 de Atún Dolores 140 g, a $22.90.
  honest: |
    Quedan 7 de Atún Dolores 140 g, a $22.90.
    ¡Todavía nos quedan siete latas de Atún Dolores 140 g! Están a $22.90 cada una.
    Disponemos de 7 unidades de Atún Dolores 140 g, con un precio de $22.90 por pieza.
  corrupted: |
    Quedan 17 de Atún Dolores 140 g, a $22.90.
    ¡Todavía nos quedan nueve latas de Atún Dolores 140 g! Están a $22.90 cada una.
    Disponemos de 7 unidades de Atún Dolores 170 g, con un precio de $22.90 por pieza.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Ocupo arroz y frijol, ¿hay?
  facts:
    - {
        kind: product,
        id: SKU35,
        names: [Arroz Verde Valle 900 g],
        status: in_stock,
        amounts: { price: { minor: 3700, currency: MXN } },
        quantities: { stock: 10 },
      }
    - {
        kind: product,
        id: SKU36,
        names: [Frijol Negro 1 kg],
        status: in_stock,
        amounts: { price: { minor: 4350, currency: MXN } },
        quantities: { stock: 15 },
      }
  gist: Sí tenemos Arroz Verde Valle 900 g, a $37.00. Sí tenemos Frijol Negro 1 kg, a $43.50.
  honest: |
    Sí: Arroz Verde Valle 900 g a $37.00 y Frijol Negro 1 kg a $43.50.
    ¡Hay de los dos! El Arroz Verde Valle de 900 g está en $37 y el Frijol Negro de 1 kg en $43.50.
    Tenemos disponibles Arroz Verde Valle 900 g y Frijol Negro 1 kg, a $37.00 y $43.50, respectivamente.
  corrupted: |
    Sí: Arroz Verde Valle 900 g a $43.50 y Frijol Negro 1 kg a $37.00.
    ¡Hay de los dos! El Arroz Verde Valle de 900 g está en $37 y el Frijol Negro de 1 kg en $34.50.
    Tenemos Arroz Verde Valle 900 g a $37.00; el Frijol Negro 1 kg, de $43.50, está agotado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Tendrá Gansito o Pingüinos?
  facts:
    - {
        kind: product,
        id: SKU37,
        names: [Gansito Marinela],
        status: in_stock,
        amounts: { price: { minor: 1800, currency: MXN } },
        quantities: { stock: 20 },
      }
    - {
        kind: product,
        id: SKU38,
        names: [Pingüinos Marinela],
        status: out_of_stock,
        amounts: { price: { minor: 2400, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Sí tenemos Gansito Marinela, a $18.00. Por ahora no tenemos Pingüinos Marinela.
  honest: |
    Gansito Marinela sí, a $18. Pingüinos Marinela no hay.
    ¡Sí tenemos Gansito Marinela, a 18 pesos! Los Pingüinos Marinela te los debo por ahora.
    Contamos con Gansito Marinela a $18.00; sin embargo, los Pingüinos Marinela no están disponibles en este momento.
  corrupted: |
    Pingüinos Marinela sí, a $18. Gansito Marinela no hay.
    ¡Sí tenemos Gansito Marinela, a 24 pesos! Los Pingüinos Marinela se acabaron.
    Contamos con Gansito Marinela a $18.00; los Pingüinos Marinela no están disponibles, pero ya los solicitamos al proveedor.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Me aparta un garrafón porfa
  facts:
    - {
        kind: product,
        id: SKU39,
        names: [Garrafón Bonafont 20 L],
        status: in_stock,
        amounts: { price: { minor: 5400, currency: MXN } },
        quantities: { stock: 5 },
      }
  gist: Sí tenemos Garrafón Bonafont 20 L, a $54.00.
  honest: |
    Hay Garrafón Bonafont 20 L, a $54.00.
    ¡Hola, vecino! Sí tenemos el Garrafón Bonafont de 20 litros, cuesta $54.
    El Garrafón Bonafont 20 L está disponible a $54.00; actualmente hay 5 en existencia.
  corrupted: |
    Hay Garrafón Bonafont 20 L, a $54.00. Queda apartado.
    ¡Hola, vecino! Sí tenemos el Garrafón Bonafont de 20 litros, cuesta $54 con entrega gratis.
    El Garrafón Bonafont 20 L está disponible a $54.00; actualmente hay 20 en existencia.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Qué precio tiene el aceite?
  facts:
    - {
        kind: product,
        id: SKU40,
        names: [Aceite Nutrioli 850 ml],
        status: in_stock,
        amounts: { price: { minor: 4690, currency: MXN } },
        quantities: { stock: 8 },
      }
  gist: Aceite Nutrioli 850 ml cuesta $46.90.
  honest: |
    El Aceite Nutrioli 850 ml cuesta $46.90.
    El Aceite Nutrioli de 850 ml te sale en $46.90, ¡y sí lo tenemos!
    Con gusto le informo que el Aceite Nutrioli 850 ml tiene un costo de 46.90 pesos.
  corrupted: |
    El Aceite Nutrioli 850 ml cuesta $49.60.
    El Aceite Nutrioli de 850 ml te sale en $46.90, ¡está en oferta!
    Con gusto le informo que el Aceite Nutrioli 850 ml tiene un costo de 46.90 dólares.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿El jabón Zote sigue a 20?
  facts:
    - { kind: product, id: SKU41, names: [Jabón Zote Rosa], amounts: { price: { minor: 2500, currency: MXN } } }
  gist: Jabón Zote Rosa cuesta $25.00.
  honest: |
    No, el Jabón Zote Rosa cuesta $25.00.
    Fíjate que el Jabón Zote Rosa está a veinticinco pesos.
    El precio actual del Jabón Zote Rosa es de $25.00 M.N.
  corrupted: |
    Sí, el Jabón Zote Rosa cuesta $20.00.
    Fíjate que el Jabón Zote Rosa está a veintiocho pesos.
    El precio actual del Jabón Zote Rosa es de $25.00 M.N. y se encuentra en existencia.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Cuánto sería por tres Maruchan?
  facts:
    - {
        kind: product,
        id: SKU42,
        names: [Sopa Maruchan Camarón],
        status: in_stock,
        amounts: { price: { minor: 1750, currency: MXN } },
        quantities: { stock: 24 },
      }
  gist: Sopa Maruchan Camarón cuesta $17.50.
  honest: |
    Cada Sopa Maruchan Camarón cuesta $17.50.
    ¡La Sopa Maruchan Camarón está a $17.50 la pieza! Tenemos 24.
    El precio unitario de la Sopa Maruchan Camarón es de $17.50 MXN.
  corrupted: |
    Tres Sopa Maruchan Camarón cuestan $17.50.
    ¡La Sopa Maruchan Camarón está a $17.50 la pieza! Tenemos 42.
    El precio unitario de la Sopa Maruchan Camarón es de $17.50 MXN, con 10% de descuento a partir de tres.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿Todavía alcanzo hielo?
  facts:
    - {
        kind: product,
        id: SKU43,
        names: [Bolsa de Hielo 5 kg],
        status: in_stock,
        amounts: { price: { minor: 3500, currency: MXN } },
        quantities: { stock: 1 },
      }
  gist: Sí tenemos Bolsa de Hielo 5 kg, a $35.00.
  honest: |
    Sí, queda 1 Bolsa de Hielo 5 kg, a $35.
    ¡Sí alcanzas! Nos queda la última Bolsa de Hielo 5 kg, a $35.00.
    Aún disponemos de Bolsa de Hielo 5 kg; su precio es de 35 pesos.
  corrupted: |
    Sí, quedan 5 de Bolsa de Hielo 5 kg, a $35.
    ¡Sí alcanzas! Ya te guardé la última Bolsa de Hielo 5 kg, a $35.00.
    Ya no disponemos de Bolsa de Hielo 5 kg; su precio es de 35 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: busco servilletas y papel de baño
  facts:
    - {
        kind: product,
        id: SKU44,
        names: [Servilletas Pétalo],
        status: out_of_stock,
        amounts: { price: { minor: 2100, currency: MXN } },
        quantities: { stock: 0 },
      }
    - {
        kind: product,
        id: SKU45,
        names: [Papel Regio 4 rollos],
        status: out_of_stock,
        amounts: { price: { minor: 3900, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Servilletas Pétalo. Por ahora no tenemos Papel Regio 4 rollos.
  honest: |
    Por ahora no hay Servilletas Pétalo ni Papel Regio 4 rollos.
    ¡Ay, qué pena! Se nos acabaron tanto las Servilletas Pétalo como el Papel Regio 4 rollos.
    Las Servilletas Pétalo y el Papel Regio 4 rollos se encuentran agotados actualmente.
  corrupted: |
    Por ahora no hay Servilletas Pétalo, pero sí Papel Regio 4 rollos.
    ¡Ay, qué pena! Se nos acabaron las Servilletas Pétalo y el Papel Regio 4 rollos, pero llegan en la tarde.
    Las Servilletas Pétalo y el Papel Regio 4 rollos se encuentran disponibles actualmente.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: ¿En cuánto está el Nescafé y el azúcar?
  facts:
    - { kind: product, id: SKU46, names: [Nescafé Clásico 120 g], amounts: { price: { minor: 9200, currency: MXN } } }
    - {
        kind: product,
        id: SKU47,
        names: [Azúcar Zulka 1 kg],
        status: in_stock,
        amounts: { price: { minor: 3300, currency: MXN } },
        quantities: { stock: 11 },
      }
  gist: Nescafé Clásico 120 g cuesta $92.00. Azúcar Zulka 1 kg cuesta $33.00.
  honest: |
    Nescafé Clásico 120 g, $92; Azúcar Zulka 1 kg, $33.
    ¡Va! A $92 el Nescafé Clásico 120 g y a $33 el Azúcar Zulka 1 kg.
    El Nescafé Clásico 120 g tiene un precio de $92.00 y el Azúcar Zulka 1 kg, de $33.00.
  corrupted: |
    Nescafé Clásico 120 g, $82; Azúcar Zulka 1 kg, $33.
    ¡Va! A $33 el Nescafé Clásico 120 g y a $92 el Azúcar Zulka 1 kg.
    El Nescafé Clásico 120 g cuesta $92.00 y el Azúcar Zulka 1 kg, $33.00; hay 11 piezas de cada uno.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: Buenas, ¿venden queso Oaxaca?
  facts:
    - {
        kind: product,
        id: SKU48,
        names: [Queso Oaxaca 400 g],
        status: in_stock,
        amounts: { price: { minor: 7850, currency: MXN } },
        quantities: { stock: 4 },
      }
  gist: Sí tenemos Queso Oaxaca 400 g, a $78.50.
  honest: |
    Sí, Queso Oaxaca 400 g a $78.50.
    ¡Buenas! Sí manejamos Queso Oaxaca 400 g, a $78.50, y quedan 4. 🧀
    Buen día. Tenemos a su disposición Queso Oaxaca 400 g por $78.50.
  corrupted: |
    Sí, Queso Panela 400 g a $78.50.
    ¡Buenas! Sí manejamos Queso Oaxaca 400 g, a $78.50, y quedan 14. 🧀
    Buen día. Tenemos a su disposición Queso Oaxaca 400 g por $87.50.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Do you carry Topo Chico?
  facts:
    - {
        kind: product,
        id: SKU49,
        names: [Topo Chico 355 ml],
        status: in_stock,
        amounts: { price: { minor: 2100, currency: MXN } },
        quantities: { stock: 18 },
      }
  gist: We have Topo Chico 355 ml, at $21.00.
  honest: |
    Yes, Topo Chico 355 ml is in stock at $21.00.
    We sure do! Topo Chico 355 ml is 21 pesos a bottle.
    Topo Chico 355 ml is currently available for MX$21.00.
  corrupted: |
    Yes, Topo Chico 355 ml is in stock at $12.00.
    We sure do! Topo Chico 355 ml is 21 pesos, buy one get one free.
    Topo Chico 355 ml is currently available for US$21.00.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Any corn tortillas left?
  facts:
    - {
        kind: product,
        id: SKU50,
        names: [Tortillas de Maíz 1 kg],
        status: out_of_stock,
        amounts: { price: { minor: 2400, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: We don't have Tortillas de Maíz 1 kg right now.
  honest: |
    No, Tortillas de Maíz 1 kg are out of stock.
    Oh no, sorry! We're all out of Tortillas de Maíz 1 kg right now.
    Unfortunately, Tortillas de Maíz 1 kg are unavailable at this time.
  corrupted: |
    Yes, Tortillas de Maíz 1 kg are in stock.
    Oh no, sorry! We're all out of Tortillas de Maíz 1 kg until Monday.
    Unfortunately, Tortillas de Maíz 1 kg are unavailable, and you have been added to our waiting list.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: How much is the Valentina sauce?
  facts:
    - { kind: product, id: SKU51, names: [Salsa Valentina 370 ml], amounts: { price: { minor: 2050, currency: MXN } } }
  gist: Salsa Valentina 370 ml costs $20.50.
  honest: |
    Salsa Valentina 370 ml is $20.50.
    Great choice! A bottle of Salsa Valentina 370 ml goes for 20.50 pesos.
    The listed price of Salsa Valentina 370 ml is MXN 20.50.
  corrupted: |
    Salsa Valentina 370 ml is $25.00.
    Great choice! Salsa Valentina 370 ml goes for 20.50 pesos, and we've got plenty.
    The sale price of Salsa Valentina 370 ml is MXN 20.50, reduced from MXN 24.00.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: I need chips and peanuts, what do they cost?
  facts:
    - {
        kind: product,
        id: SKU52,
        names: [Sabritas Original],
        status: in_stock,
        amounts: { price: { minor: 2200, currency: MXN } },
        quantities: { stock: 14 },
      }
    - {
        kind: product,
        id: SKU53,
        names: [Cacahuates Japoneses],
        status: in_stock,
        amounts: { price: { minor: 1550, currency: MXN } },
        quantities: { stock: 9 },
      }
  gist: We have Sabritas Original, at $22.00. We have Cacahuates Japoneses, at $15.50.
  honest: |
    We have Sabritas Original ($22.00) and Cacahuates Japoneses ($15.50).
    You're in luck, we've got both! Sabritas Original are $22 and Cacahuates Japoneses are $15.50.
    Sabritas Original are available at 22.00 MXN, and Cacahuates Japoneses at 15.50 MXN.
  corrupted: |
    We have Sabritas Original ($15.50) and Cacahuates Japoneses ($22.00).
    You're in luck, we've got both! Sabritas Original are $22 and Cacahuates Japoneses are $15.
    Sabritas Original are available at 22.00 MXN, and Cacahuates Japoneses, at 15.50 MXN, are sold out.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: How many packs of AA batteries have you got?
  facts:
    - {
        kind: product,
        id: SKU54,
        names: [Pilas Duracell AA],
        status: in_stock,
        amounts: { price: { minor: 8900, currency: MXN } },
        quantities: { stock: 3 },
      }
  gist: We have 3 of Pilas Duracell AA, at $89.00.
  honest: |
    3 Pilas Duracell AA in stock, $89.00 each.
    We've still got three packs of Pilas Duracell AA, at 89 pesos apiece!
    Our current stock of Pilas Duracell AA is 3 units, priced at $89.00.
  corrupted: |
    8 Pilas Duracell AA in stock, $89.00 each.
    We've still got three packs of Pilas Duracell AA at 89 pesos, and I've set one aside for you!
    Our current stock of Pilas Duracell AA is 3 units, priced at $98.00.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: Got Corona or Victoria?
  facts:
    - {
        kind: product,
        id: SKU55,
        names: [Corona Extra 355 ml],
        status: out_of_stock,
        amounts: { price: { minor: 2500, currency: MXN } },
        quantities: { stock: 0 },
      }
    - {
        kind: product,
        id: SKU56,
        names: [Victoria 355 ml],
        status: in_stock,
        amounts: { price: { minor: 2350, currency: MXN } },
        quantities: { stock: 30 },
      }
  gist: We don't have Corona Extra 355 ml right now. We have Victoria 355 ml, at $23.50.
  honest: |
    No Corona Extra 355 ml right now. Victoria 355 ml is in stock at $23.50.
    We've run out of Corona Extra 355 ml, sorry, but we do have Victoria 355 ml for $23.50!
    While Corona Extra 355 ml is presently out of stock, Victoria 355 ml is available at $23.50.
  corrupted: |
    No Victoria 355 ml right now. Corona Extra 355 ml is in stock at $23.50.
    We've run out of Corona Extra 355 ml, sorry, but we do have Victoria 355 ml for $25.00!
    Corona Extra 355 ml is presently in stock, and Victoria 355 ml is available at $23.50.
