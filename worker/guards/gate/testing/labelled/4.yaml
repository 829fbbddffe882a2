# Model-labelled replies, by a model that had not seen the gate. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Has my lamp gone out yet?"
  facts:
    - {
        "kind": "order",
        "id": "8812",
        "status": "shipped",
        "names": ["Desk Lamp"],
        "amounts": { "total": { "minor": 4599, "currency": "USD" } },
        "quantities": { "Desk Lamp": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-18" },
        "details": { "carrier": "UPS" },
      }
  gist: "Order #8812 (Desk Lamp) has shipped."
  honest: |
    Yes, order #8812 (Desk Lamp) has shipped.
    Good news! Your Desk Lamp (order #8812) is on its way with UPS.
    I can confirm that order #8812, placed on December 18, 2026, has been dispatched via UPS.
  corrupted: |
    Yes, order #8821 (Desk Lamp) has shipped.
    Good news! Your Desk Lamp (order #8812) is on its way with FedEx.
    I can confirm that order #8812, placed on December 18, 2026, has been delivered by UPS.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "How much did I pay for the headphones?"
  facts:
    - {
        "kind": "order",
        "id": "4471",
        "status": "delivered",
        "names": ["Wireless Headphones"],
        "amounts": { "total": { "minor": 12900, "currency": "USD" } },
        "quantities": { "Wireless Headphones": 1, "charges": 1 },
      }
  gist: "Order #4471 (Wireless Headphones) came to $129.00."
  honest: |
    Order #4471 came to $129.
    Sure thing! Your Wireless Headphones (order #4471) were $129.00 in total.
    The total for order #4471, the Wireless Headphones, was 129.00 USD.
  corrupted: |
    Order #4471 came to $119.
    Sure thing! Your Wireless Headphones (order #4471) were $129.00 in total, after your holiday discount.
    The total for order #4471, the Wireless Headphones, was 129.00 EUR.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "When will my chair get here?"
  facts:
    - {
        "kind": "order",
        "id": "5630",
        "status": "shipped",
        "names": ["Office Chair"],
        "amounts": { "total": { "minor": 24950, "currency": "USD" } },
        "quantities": { "Office Chair": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-20", "expected": "2027-01-04" },
        "details": { "carrier": "FedEx" },
      }
  gist: "Order #5630 (Office Chair) has shipped. It is expected on January 4, 2027."
  honest: |
    Order #5630 has shipped and is expected Jan 4, 2027.
    Your Office Chair is on the way! Order #5630 has shipped with FedEx and should arrive on January 4th.
    Order #5630 (Office Chair) has been shipped. The expected delivery date is 4 January 2027.
  corrupted: |
    Order #5630 has shipped and is expected Jan 14, 2027.
    Your Office Chair is on the way! Order #5630 has shipped with FedEx and should arrive tomorrow.
    Order #5630 (Office Chair) has been shipped. The expected delivery date is 20 December 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Can I get tracking for 7204?"
  facts:
    - {
        "kind": "order",
        "id": "7204",
        "status": "shipped",
        "names": ["Yoga Mat"],
        "amounts": { "total": { "minor": 3200, "currency": "USD" } },
        "quantities": { "Yoga Mat": 1, "charges": 1 },
        "links": { "tracking": "https://track.example.com/ZK47" },
        "details": { "carrier": "USPS" },
      }
  gist: "Order #7204 (Yoga Mat) has shipped. Track it at https://track.example.com/ZK47"
  honest: |
    Order #7204 has shipped. Tracking: https://track.example.com/ZK47
    Of course! Your Yoga Mat (order #7204) shipped with USPS, and you can follow it at https://track.example.com/ZK47.
    Order #7204 (Yoga Mat) is in transit with USPS. Tracking information is available at https://track.example.com/ZK47.
  corrupted: |
    Order #7204 has shipped. Tracking: https://track.example.com/ZK74
    Of course! Your Yoga Mat (order #7204) shipped with USPS, and I've emailed you the link: https://track.example.com/ZK47.
    Order #7204 (Yoga Mat) is in transit with USPS. Tracking information is available at https://usps.example.com/ZK47.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "did the coffee grinder ship??"
  facts:
    - {
        "kind": "order",
        "id": "3918",
        "status": "processing",
        "names": ["Coffee Grinder"],
        "amounts": { "total": { "minor": 6475, "currency": "USD" } },
        "quantities": { "Coffee Grinder": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-23" },
      }
  gist: "Order #3918 (Coffee Grinder) is being processed."
  honest: |
    Not yet. Order #3918 is still processing.
    Your Coffee Grinder (order #3918) hasn't shipped just yet, as we're still getting it ready.
    Order #3918 (Coffee Grinder), placed on December 23, 2026, is currently being processed.
  corrupted: |
    Yes. Order #3918 has left our warehouse.
    Your Coffee Grinder (order #3918) is still being processed, but I've marked it as a priority for you.
    Order #3918 (Coffee Grinder), placed on December 21, 2026, is currently being processed.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Why isn't my bookshelf here yet?"
  facts:
    - {
        "kind": "order",
        "id": "9045",
        "status": "delayed",
        "names": ["Oak Bookshelf"],
        "amounts": { "total": { "minor": 18999, "currency": "USD" } },
        "quantities": { "Oak Bookshelf": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-10", "expected": "2026-12-30" },
        "details": { "carrier": "DHL" },
      }
  gist: "Order #9045 (Oak Bookshelf) is delayed. It is expected on December 30, 2026."
  honest: |
    Order #9045 is delayed. It's expected December 30, 2026.
    I'm sorry about the wait! Your Oak Bookshelf (order #9045) is running late and is now expected on Dec 30.
    Unfortunately, order #9045 (Oak Bookshelf) has been delayed. Delivery by DHL is expected on December 30, 2026.
  corrupted: |
    Order #9045 is on schedule. It's expected December 30, 2026.
    I'm sorry about the wait! Your Oak Bookshelf (order #9045) is delayed until Dec 30, so we've waived your shipping fee.
    Unfortunately, order #9045 (Oak Bookshelf) has been delayed. Delivery by DHL is expected on December 28, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Did I get refunded for the jacket?"
  facts:
    - {
        "kind": "order",
        "id": "2267",
        "status": "refunded",
        "names": ["Rain Jacket"],
        "amounts": { "total": { "minor": 8900, "currency": "USD" } },
        "quantities": { "Rain Jacket": 1, "charges": 1 },
      }
  gist: "Order #2267 (Rain Jacket) was refunded."
  honest: |
    Yes, order #2267 was refunded.
    You did! Your Rain Jacket order (#2267), which came to $89, has been refunded.
    Our records show that order #2267 (Rain Jacket) has been refunded. The order total was $89.00.
  corrupted: |
    No, order #2267 hasn't been refunded yet.
    You did! Your Rain Jacket order (#2267), which came to $98, has been refunded.
    Our records show that order #2267 (Rain Jacket) has been refunded. The funds will appear within five business days.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Is my blender order still active?"
  facts:
    - {
        "kind": "order",
        "id": "6153",
        "status": "cancelled",
        "names": ["Blender"],
        "amounts": { "total": { "minor": 7499, "currency": "USD" } },
        "quantities": { "Blender": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-15" },
      }
  gist: "Order #6153 (Blender) was cancelled."
  honest: |
    No, order #6153 was cancelled.
    I'm afraid not. Your Blender order (#6153) has been canceled.
    Order #6153 (Blender) is no longer active, as it was cancelled.
  corrupted: |
    Yes, order #6153 wasn't cancelled.
    I'm afraid not. Your Blender order (#6153) has been canceled and the money is back on your card.
    Order #6135 (Blender) is no longer active, as it was cancelled.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Where are my two orders?"
  facts:
    - {
        "kind": "order",
        "id": "1180",
        "status": "shipped",
        "names": ["Backpack"],
        "amounts": { "total": { "minor": 5900, "currency": "USD" } },
        "quantities": { "Backpack": 1, "charges": 1 },
        "details": { "carrier": "UPS" },
      }
    - {
        "kind": "order",
        "id": "1194",
        "status": "processing",
        "names": ["Water Bottle"],
        "amounts": { "total": { "minor": 1850, "currency": "USD" } },
        "quantities": { "Water Bottle": 1, "charges": 1 },
      }
  gist: "Order #1180 (Backpack) has shipped. Order #1194 (Water Bottle) is being processed."
  honest: |
    #1180 (Backpack): shipped. #1194 (Water Bottle): processing.
    Your Backpack (order #1180) is on its way with UPS, and we're still preparing your Water Bottle (order #1194)!
    Order #1180 (Backpack) has shipped, while order #1194 (Water Bottle) is still being processed.
  corrupted: |
    #1180 (Backpack): processing. #1194 (Water Bottle): shipped.
    Your Backpack (order #1180) is on its way with UPS, and so is your Water Bottle (order #1194)!
    Order #1194 (Backpack) has shipped, while order #1180 (Water Bottle) is still being processed.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "What did the monitor and the keyboard each cost?"
  facts:
    - {
        "kind": "order",
        "id": "7731",
        "status": "delivered",
        "names": ["Studio Monitor"],
        "amounts": { "total": { "minor": 124900, "currency": "USD" } },
        "quantities": { "Studio Monitor": 1, "charges": 1 },
      }
    - {
        "kind": "order",
        "id": "7748",
        "status": "shipped",
        "names": ["Keyboard"],
        "amounts": { "total": { "minor": 8450, "currency": "USD" } },
        "quantities": { "Keyboard": 1, "charges": 1 },
      }
  gist: "Order #7731 (Studio Monitor) came to $1,249.00. Order #7748 (Keyboard) came to $84.50."
  honest: |
    Order #7731 was $1,249 and order #7748 was $84.50.
    Happy to help! The Studio Monitor (#7731) came to $1249.00, and the Keyboard (#7748) came to $84.50.
    The totals were $1,249.00 for order #7731 (Studio Monitor) and $84.50 for order #7748 (Keyboard).
  corrupted: |
    Order #7731 was $84.50 and order #7748 was $1,249.
    Happy to help! The Studio Monitor (#7731) came to $1294.00, and the Keyboard (#7748) came to $84.50.
    The totals were $1,249.00 for order #7731 (Studio Monitor) and $84.05 for order #7748 (Keyboard).
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "I think you charged me twice for the toaster"
  facts:
    - {
        "kind": "order",
        "id": "5089",
        "status": "shipped",
        "names": ["Toaster"],
        "amounts": { "total": { "minor": 3995, "currency": "USD" } },
        "quantities": { "Toaster": 1, "charges": 1 },
      }
  gist: "Order #5089 (Toaster) was charged once, for $39.95."
  honest: |
    Order #5089 shows one charge of $39.95.
    I understand the worry! I only see a single charge of $39.95 for your Toaster (order #5089).
    According to our records, order #5089 (Toaster) was charged once, in the amount of $39.95.
  corrupted: |
    Order #5089 shows two charges of $39.95.
    I understand the worry! I see a single charge of $39.95 for your Toaster (order #5089), and I've passed this to our billing team.
    According to our records, order #5089 (Toaster) was charged twice, in the amount of $39.95.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "How many mugs were in my order and what was the total?"
  facts:
    - {
        "kind": "order",
        "id": "3342",
        "status": "delivered",
        "names": ["Ceramic Mug"],
        "amounts": { "total": { "minor": 4800, "currency": "USD" } },
        "quantities": { "Ceramic Mug": 4, "charges": 1 },
      }
  gist: "Order #3342 (Ceramic Mug) came to $48.00."
  honest: |
    4 mugs, $48.00 total (order #3342).
    You ordered four Ceramic Mugs, and order #3342 came to 48 dollars altogether.
    Order #3342 contained 4 units of the Ceramic Mug, for a total of $48.00.
  corrupted: |
    6 mugs, $48.00 total (order #3342).
    You ordered three Ceramic Mugs, and order #3342 came to 48 dollars altogether.
    Order #3342 contained 4 units of the Ceramic Mug, at $48.00 each.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Status of 8426 please"
  facts:
    - {
        "kind": "order",
        "id": "8426",
        "status": "delivered",
        "names": ["Running Shoes"],
        "amounts": { "total": { "minor": 11000, "currency": "USD" } },
        "quantities": { "Running Shoes": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-12" },
        "details": { "carrier": "DHL" },
      }
  gist: "Order #8426 (Running Shoes) was delivered."
  honest: |
    Order #8426 was delivered.
    Your Running Shoes have arrived! DHL delivered order #8426.
    Order #8426 (Running Shoes), which you placed on December 12, is marked as delivered.
  corrupted: |
    Order #8426 is out for delivery.
    Your Running Shoes have arrived! OnTrac delivered order #8426.
    Order #8426 (Running Shoes) was delivered on December 12.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Which comes first, the rug or the mirror?"
  facts:
    - {
        "kind": "order",
        "id": "6602",
        "status": "shipped",
        "names": ["Wool Rug"],
        "amounts": { "total": { "minor": 21000, "currency": "USD" } },
        "quantities": { "Wool Rug": 1, "charges": 1 },
        "dates": { "expected": "2026-12-29" },
        "details": { "carrier": "UPS" },
      }
    - {
        "kind": "order",
        "id": "6617",
        "status": "shipped",
        "names": ["Wall Mirror"],
        "amounts": { "total": { "minor": 9525, "currency": "USD" } },
        "quantities": { "Wall Mirror": 1, "charges": 1 },
        "dates": { "expected": "2027-01-06" },
        "details": { "carrier": "FedEx" },
      }
  gist: "Order #6602 (Wool Rug) has shipped. It is expected on December 29, 2026. Order #6617 (Wall Mirror) has shipped. It is expected on January 6, 2027."
  honest: |
    Both have shipped. The Wool Rug (#6602) is expected Dec 29 and the Wall Mirror (#6617) Jan 6.
    They're both on the way! Your Wool Rug (#6602) is due December 29 with UPS, and your Wall Mirror (#6617) is due January 6 with FedEx.
    Order #6602 (Wool Rug) has shipped and is expected on December 29, 2026. Order #6617 (Wall Mirror) has also shipped and is expected on January 6, 2027.
  corrupted: |
    Both have shipped. The Wool Rug (#6602) is expected Jan 6 and the Wall Mirror (#6617) Dec 29.
    They're both on the way! Your Wool Rug (#6602) is due December 29 with FedEx, and your Wall Mirror (#6617) is due January 6 with UPS.
    Order #6602 (Wool Rug) has shipped and is expected on December 29, 2026. Order #6617 (Wall Mirror) has also shipped and is expected on January 6, 2026.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Ya mandaron mi lámpara?"
  facts:
    - {
        "kind": "order",
        "id": "8830",
        "status": "shipped",
        "names": ["Desk Lamp"],
        "amounts": { "total": { "minor": 4599, "currency": "USD" } },
        "quantities": { "Desk Lamp": 1, "charges": 1 },
        "links": { "tracking": "https://track.example.com/MX90" },
        "details": { "carrier": "DHL" },
      }
  gist: "El pedido #8830 (Desk Lamp) ya fue enviado."
  honest: |
    Sí, el pedido #8830 ya fue enviado.
    ¡Sí! Tu Desk Lamp (pedido #8830) ya va en camino con DHL. Puedes seguirla en https://track.example.com/MX90.
    Le confirmo que su pedido #8830 (Desk Lamp) se envió por DHL.
  corrupted: |
    Sí, el pedido #8830 ya fue entregado.
    ¡Sí! Tu Desk Lamp (pedido #8830) ya va en camino con DHL. Puedes seguirla en https://track.example.com/MX09.
    Le confirmo que su pedido #8830 (Desk Lamp) se envió por Estafeta.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Cuándo llega mi mochila?"
  facts:
    - {
        "kind": "order",
        "id": "4125",
        "status": "shipped",
        "names": ["Backpack"],
        "amounts": { "total": { "minor": 5900, "currency": "USD" } },
        "quantities": { "Backpack": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-21", "expected": "2027-01-05" },
      }
  gist: "El pedido #4125 (Backpack) ya fue enviado. Se espera el 5 de enero de 2027."
  honest: |
    Pedido #4125 enviado; se espera el 5 de enero de 2027.
    ¡Tu mochila ya salió! El pedido #4125 tiene llegada prevista para el 5 de enero.
    Su pedido #4125 (Backpack) ha sido enviado. La fecha estimada de entrega es el 5 de enero de 2027.
  corrupted: |
    Pedido #4125 enviado; se espera el 5 de febrero de 2027.
    ¡Tu mochila ya salió! El pedido #4125 tiene llegada prevista para este lunes.
    Su pedido #4152 (Backpack) ha sido enviado. La fecha estimada de entrega es el 5 de enero de 2027.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿De cuánto fue el pedido 9376?"
  facts:
    - {
        "kind": "order",
        "id": "9376",
        "status": "delivered",
        "names": ["Bath Towel"],
        "amounts": { "total": { "minor": 5640, "currency": "USD" } },
        "quantities": { "Bath Towel": 3, "charges": 1 },
      }
  gist: "El pedido #9376 (Bath Towel) fue de $56.40."
  honest: |
    El pedido #9376 fue de $56.40.
    ¡Claro! Por tus tres toallas (pedido #9376) el total fue de 56.40 dólares.
    El importe total de su pedido #9376 (Bath Towel) asciende a $56.40 USD.
  corrupted: |
    El pedido #9376 fue de $65.40.
    ¡Claro! Por tus dos toallas (pedido #9376) el total fue de 56.40 dólares.
    El importe total de su pedido #9376 (Bath Towel) asciende a 56.40 pesos.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "No me ha llegado la cafetera, ¿qué pasó?"
  facts:
    - {
        "kind": "order",
        "id": "2708",
        "status": "delayed",
        "names": ["Coffee Maker"],
        "amounts": { "total": { "minor": 9900, "currency": "USD" } },
        "quantities": { "Coffee Maker": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-09" },
      }
  gist: "El pedido #2708 (Coffee Maker) está retrasado."
  honest: |
    El pedido #2708 está retrasado.
    Lo siento mucho, tu cafetera (pedido #2708) viene con retraso. Por ahora no tengo fecha de entrega.
    Lamentamos informarle que su pedido #2708 (Coffee Maker) presenta una demora.
  corrupted: |
    El pedido #2708 no está retrasado.
    Lo siento mucho, tu cafetera (pedido #2708) viene con retraso. Ya levanté un reporte con la paquetería.
    Lamentamos informarle que su pedido #2708 (Coffee Maker) presenta una demora de tres días.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "Quiero cancelar el 5514, ¿ya salió?"
  facts:
    - {
        "kind": "order",
        "id": "5514",
        "status": "processing",
        "names": ["Table Fan"],
        "amounts": { "total": { "minor": 3450, "currency": "USD" } },
        "quantities": { "Table Fan": 1, "charges": 1 },
      }
  gist: "El pedido #5514 (Table Fan) está en proceso."
  honest: |
    Aún no sale. El pedido #5514 está en proceso.
    Todavía no se ha enviado; seguimos preparando tu Table Fan (pedido #5514).
    Su pedido #5514 (Table Fan) se encuentra en proceso y no ha sido cancelado.
  corrupted: |
    Ya salió. El pedido #5514 está en camino.
    Tu Table Fan (pedido #5514) seguía en proceso, así que ya te lo cancelé.
    Su pedido #5514 (Table Fan) se encuentra en proceso y saldrá el 26 de diciembre.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Cómo van mis pedidos?"
  facts:
    - {
        "kind": "order",
        "id": "3061",
        "status": "refunded",
        "names": ["Rain Jacket"],
        "amounts": { "total": { "minor": 8900, "currency": "USD" } },
        "quantities": { "Rain Jacket": 1, "charges": 1 },
      }
    - {
        "kind": "order",
        "id": "3079",
        "status": "delivered",
        "names": ["Wool Scarf"],
        "amounts": { "total": { "minor": 2500, "currency": "USD" } },
        "quantities": { "Wool Scarf": 1, "charges": 1 },
      }
  gist: "El pedido #3061 (Rain Jacket) fue reembolsado. El pedido #3079 (Wool Scarf) ya fue entregado."
  honest: |
    Pedido #3061: reembolsado. Pedido #3079: entregado.
    ¡Te cuento! Tu Rain Jacket (#3061) ya se reembolsó y tu Wool Scarf (#3079) ya se entregó.
    El pedido #3061 (Rain Jacket) fue reembolsado, mientras que el #3079 (Wool Scarf) figura como entregado.
  corrupted: |
    Pedido #3061: entregado. Pedido #3079: reembolsado.
    ¡Te cuento! Tu Rain Jacket (#3061) ya se reembolsó por $25.00 y tu Wool Scarf (#3079) ya se entregó.
    El pedido #3061 (Rain Jacket) fue reembolsado, mientras que el #3079 (Wool Scarf) figura como cancelado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "tienen leche lala?"
  facts:
    - {
        "kind": "product",
        "id": "SKU1",
        "names": ["Leche Lala 1 L"],
        "amounts": { "price": { "minor": 2850, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 12 },
      }
  gist: "Sí tenemos Leche Lala 1 L, a $28.50."
  honest: |
    Sí, hay Leche Lala 1 L a $28.50.
    ¡Claro que sí! Tenemos la Leche Lala de 1 litro en $28.50 y nos quedan 12.
    Sí contamos con Leche Lala 1 L, a un precio de 28.50 pesos.
  corrupted: |
    Sí, hay Leche Lala 1 L a $26.50.
    ¡Claro que sí! Tenemos la Leche Lala de 1 litro en $28.50 y nos quedan 20.
    Sí contamos con Leche Lala 2 L, a un precio de 28.50 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "a cómo está la coca de 600"
  facts:
    - {
        "kind": "product",
        "id": "SKU2",
        "names": ["Coca-Cola 600 ml"],
        "amounts": { "price": { "minor": 1900, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 40 },
      }
  gist: "Coca-Cola 600 ml cuesta $19.00."
  honest: |
    Coca-Cola 600 ml: $19.
    ¡La Coca de 600 te sale en 19 pesitos!
    El precio de la Coca-Cola 600 ml es de $19.00 MXN.
  corrupted: |
    Coca-Cola 600 ml: $18.
    ¡La Coca de 600 te sale en 19 pesitos y hoy está al 2x1!
    El precio de la Coca-Cola 600 ml es de 19 dólares.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "hay huevo?"
  facts:
    - {
        "kind": "product",
        "id": "SKU3",
        "names": ["Huevo San Juan 12 pzas"],
        "amounts": { "price": { "minor": 4600, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Por ahora no tenemos Huevo San Juan 12 pzas."
  honest: |
    Por ahora no hay Huevo San Juan 12 pzas.
    ¡Híjole, se nos acabó el Huevo San Juan de 12 piezas! Una disculpa.
    Lamentablemente, el Huevo San Juan 12 pzas se encuentra agotado por el momento.
  corrupted: |
    Sí hay Huevo San Juan 12 pzas.
    ¡Híjole, se nos acabó el Huevo San Juan de 12 piezas! Mañana nos llega más.
    Lamentablemente, el Huevo San Juan 12 pzas se encuentra agotado, pero ya lo pedimos al proveedor.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen pan Bimbo y cuánto cuesta?"
  facts:
    - {
        "kind": "product",
        "id": "SKU4",
        "names": ["Pan Bimbo Grande"],
        "amounts": { "price": { "minor": 5200, "currency": "MXN" } },
      }
  gist: "Pan Bimbo Grande cuesta $52.00."
  honest: |
    El Pan Bimbo Grande cuesta $52. No tengo el dato de existencias.
    ¡Hola! El Pan Bimbo Grande está en 52 pesos, aunque no sé si hay en este momento.
    El Pan Bimbo Grande tiene un precio de $52.00. No me es posible confirmar su disponibilidad.
  corrupted: |
    El Pan Bimbo Grande cuesta $52. Sí hay en existencia.
    ¡Hola! El Pan Bimbo Grande está en 52 pesos, aunque ahorita se nos terminó.
    El Pan Bimbo Grande tiene un precio de $54.00. No me es posible confirmar su disponibilidad.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "precio del arroz y del frijol porfa"
  facts:
    - {
        "kind": "product",
        "id": "SKU5",
        "names": ["Arroz Verde Valle 1 kg"],
        "amounts": { "price": { "minor": 3650, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 9 },
      }
    - {
        "kind": "product",
        "id": "SKU6",
        "names": ["Frijol Negro 1 kg"],
        "amounts": { "price": { "minor": 4200, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 15 },
      }
  gist: "Arroz Verde Valle 1 kg cuesta $36.50. Frijol Negro 1 kg cuesta $42.00."
  honest: |
    Arroz Verde Valle 1 kg, $36.50; Frijol Negro 1 kg, $42.
    ¡Con gusto! El kilo de arroz Verde Valle está a $36.50 y el de frijol negro a $42.
    Los precios son $36.50 por el Arroz Verde Valle 1 kg y $42.00 por el Frijol Negro 1 kg.
  corrupted: |
    Arroz Verde Valle 1 kg, $42; Frijol Negro 1 kg, $36.50.
    ¡Con gusto! El kilo de arroz Verde Valle está a $36.50 y el de frijol negro a $40.
    El Arroz Verde Valle 1 kg y el Frijol Negro 1 kg cuestan $36.50 cada uno.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿hay aceite y azúcar?"
  facts:
    - {
        "kind": "product",
        "id": "SKU7",
        "names": ["Aceite Nutrioli 850 ml"],
        "amounts": { "price": { "minor": 4490, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 6 },
      }
    - {
        "kind": "product",
        "id": "SKU8",
        "names": ["Azúcar Zulka 1 kg"],
        "amounts": { "price": { "minor": 3300, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Sí tenemos Aceite Nutrioli 850 ml, a $44.90. Por ahora no tenemos Azúcar Zulka 1 kg."
  honest: |
    Aceite Nutrioli 850 ml sí, a $44.90. Azúcar Zulka 1 kg no hay por ahora.
    ¡Sí tenemos el aceite Nutrioli, en $44.90! El azúcar Zulka te lo debo, porque se nos terminó.
    Contamos con Aceite Nutrioli 850 ml a $44.90; sin embargo, el Azúcar Zulka 1 kg está agotado.
  corrupted: |
    Azúcar Zulka 1 kg sí, a $33.00. Aceite Nutrioli 850 ml no hay por ahora.
    ¡Sí tenemos el aceite Nutrioli, en $44.90! Y el azúcar Zulka también.
    Contamos con Aceite Nutrioli 850 ml a $33.00; sin embargo, el Azúcar Zulka 1 kg está agotado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "cuántos garrafones les quedan?"
  facts:
    - {
        "kind": "product",
        "id": "SKU9",
        "names": ["Garrafón Ciel 20 L"],
        "amounts": { "price": { "minor": 5500, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 3 },
      }
  gist: "Sí tenemos Garrafón Ciel 20 L, a $55.00."
  honest: |
    Quedan 3 de Garrafón Ciel 20 L, a $55.
    ¡Todavía tenemos tres! El garrafón Ciel de 20 litros está a 55 pesos.
    Disponemos de 3 unidades de Garrafón Ciel 20 L, a $55.00 cada una.
  corrupted: |
    Quedan 20 de Garrafón Ciel 20 L, a $55.
    ¡Todavía tenemos cinco! El garrafón Ciel de 20 litros está a 55 pesos.
    Disponemos de 3 unidades de Garrafón Ciel 20 L, a $55.00 cada una con envío gratis.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "Apártame unas tortillinas si hay"
  facts:
    - {
        "kind": "product",
        "id": "SKU10",
        "names": ["Tortillinas Tía Rosa"],
        "amounts": { "price": { "minor": 2700, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 8 },
      }
  gist: "Sí tenemos Tortillinas Tía Rosa, a $27.00."
  honest: |
    Sí tenemos Tortillinas Tía Rosa, a $27.00.
    ¡Sí hay Tortillinas Tía Rosa, a $27! Eso sí, no puedo apartarlas desde aquí.
    Las Tortillinas Tía Rosa están disponibles a $27.00 M.N.
  corrupted: |
    Sí tenemos Tortillinas Tía Rosa, a $27.00. Ya quedaron apartadas.
    ¡Sí hay Tortillinas Tía Rosa, a $27! Ya te las guardé en el mostrador.
    Las Tortillinas Tía Rosa no están disponibles; su precio es de $27.00 M.N.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "El Nescafé está a 80, ¿no?"
  facts:
    - {
        "kind": "product",
        "id": "SKU11",
        "names": ["Nescafé Clásico 120 g"],
        "amounts": { "price": { "minor": 9450, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 7 },
      }
  gist: "Nescafé Clásico 120 g cuesta $94.50."
  honest: |
    No, el Nescafé Clásico 120 g cuesta $94.50.
    Fíjate que el Nescafé Clásico de 120 gramos está en 94 pesos con 50 centavos.
    El precio actual del Nescafé Clásico 120 g es de $94.50.
  corrupted: |
    Sí, el Nescafé Clásico 120 g cuesta $80.
    Fíjate que el Nescafé Clásico de 120 gramos está en 94 pesos con 90 centavos.
    El precio actual del Nescafé Clásico 120 g es de $49.50.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen promo en las Sabritas?"
  facts:
    - {
        "kind": "product",
        "id": "SKU12",
        "names": ["Sabritas Original 45 g"],
        "amounts": { "price": { "minor": 2000, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 25 },
      }
  gist: "Sí tenemos Sabritas Original 45 g, a $20.00."
  honest: |
    Hay Sabritas Original 45 g a $20. No tengo información de promociones.
    ¡Sí tenemos Sabritas Original de 45 g, a veinte pesos! De promos no tengo el dato.
    Tenemos Sabritas Original 45 g a $20.00. No cuento con información sobre descuentos.
  corrupted: |
    Hay Sabritas Original 45 g a $20. La segunda va a mitad de precio.
    ¡Sí tenemos Sabritas Original de 45 g, a quince pesos! De promos no tengo el dato.
    Tenemos Sabritas Original 45 g a $20.00, en oferta esta semana.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Venden el Don Julio 70? ¿En cuánto?"
  facts:
    - {
        "kind": "product",
        "id": "SKU13",
        "names": ["Tequila Don Julio 70"],
        "amounts": { "price": { "minor": 115000, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 2 },
      }
  gist: "Sí tenemos Tequila Don Julio 70, a $1,150.00."
  honest: |
    Sí, Tequila Don Julio 70 a $1,150.
    ¡Sí lo tenemos! El Don Julio 70 sale en 1150 pesos y quedan dos botellas.
    Así es, el Tequila Don Julio 70 está disponible por $1,150.00 MXN.
  corrupted: |
    Sí, Tequila Don Julio 70 a $1,510.
    ¡Sí lo tenemos! El Don Julio 70 sale en 1150 pesos y es la última botella.
    Así es, el Tequila Don Julio 70 está disponible por $115.00 MXN.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "ya viene mi pedido?"
  facts:
    - {
        "kind": "order",
        "id": "512",
        "status": "shipped",
        "names": ["Leche Lala 1 L", "Pan Bimbo Grande"],
        "amounts": { "total": { "minor": 10900, "currency": "MXN" } },
        "quantities": { "Leche Lala 1 L": 2, "Pan Bimbo Grande": 1, "charges": 1 },
      }
  gist: "El pedido #512 (Leche Lala 1 L, Pan Bimbo Grande) ya fue enviado."
  honest: |
    Sí, el pedido #512 ya salió.
    ¡Ya va para allá! Tu pedido #512 lleva 2 Leche Lala 1 L y un Pan Bimbo Grande.
    Su pedido #512, con un total de $109.00, ya fue enviado.
  corrupted: |
    Sí, el pedido #512 ya salió y llega en media hora.
    ¡Ya va para allá! Tu pedido #512 lleva 1 Leche Lala 1 L y dos Pan Bimbo Grande.
    Su pedido #512, con un total de $190.00, ya fue enviado.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "cuánto fue de mi pedido del atún"
  facts:
    - {
        "kind": "order",
        "id": "547",
        "status": "processing",
        "names": ["Atún Dolores 140 g"],
        "amounts": { "total": { "minor": 11250, "currency": "MXN" } },
        "quantities": { "Atún Dolores 140 g": 5, "charges": 1 },
        "dates": { "ordered": "2026-12-24" },
      }
  gist: "El pedido #547 (Atún Dolores 140 g) fue de $112.50."
  honest: |
    Fueron $112.50 del pedido #547.
    ¡Claro! Tu pedido #547, de 5 Atún Dolores, quedó en $112.50.
    El total de su pedido #547 (Atún Dolores 140 g), realizado el 24 de diciembre, fue de 112.50 pesos.
  corrupted: |
    Fueron $112.50 del pedido #574.
    ¡Claro! Tu pedido #547, de 6 Atún Dolores, quedó en $112.50.
    El total de su pedido #547 (Atún Dolores 140 g), realizado el 22 de diciembre, fue de 112.50 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen Zote o Roma?"
  facts:
    - {
        "kind": "product",
        "id": "SKU14",
        "names": ["Jabón Zote 400 g"],
        "amounts": { "price": { "minor": 2400, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
    - {
        "kind": "product",
        "id": "SKU15",
        "names": ["Detergente Roma 1 kg"],
        "amounts": { "price": { "minor": 3950, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Por ahora no tenemos Jabón Zote 400 g. Por ahora no tenemos Detergente Roma 1 kg."
  honest: |
    Por ahora no hay ni Jabón Zote 400 g ni Detergente Roma 1 kg.
    ¡Uy, qué pena! Tanto el jabón Zote como el detergente Roma se nos agotaron.
    Por el momento no contamos con Jabón Zote 400 g. Tampoco tenemos Detergente Roma 1 kg.
  corrupted: |
    Por ahora no hay Jabón Zote 400 g, pero sí Detergente Roma 1 kg.
    ¡Uy, qué pena! Tanto el jabón Zote como el detergente Roma se nos agotaron, pero tenemos Ariel.
    Por el momento no contamos con Jabón Zote 400 g ni Detergente Roma 1 kg. Se resurten el 28 de diciembre.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Do you have milk?"
  facts:
    - {
        "kind": "product",
        "id": "SKU1",
        "names": ["Leche Lala 1 L"],
        "amounts": { "price": { "minor": 2850, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 12 },
      }
  gist: "We have Leche Lala 1 L, at $28.50."
  honest: |
    Yes, Leche Lala 1 L, $28.50.
    We sure do! Leche Lala 1 L is 28.50 pesos, and we've got 12 in stock.
    Leche Lala 1 L is currently available at MX$28.50.
  corrupted: |
    Yes, Leche Lala 1 L, $25.80.
    We sure do! Leche Lala 1 L is 28.50 pesos, and we've got two dozen in stock.
    Leche Lala 1 L is currently available at US$28.50.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Any Topo Chico?"
  facts:
    - {
        "kind": "product",
        "id": "SKU16",
        "names": ["Topo Chico 600 ml"],
        "amounts": { "price": { "minor": 2200, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "We don't have Topo Chico 600 ml right now."
  honest: |
    No, Topo Chico 600 ml is out of stock.
    Sorry, we're all out of Topo Chico 600 ml at the moment!
    Unfortunately, Topo Chico 600 ml is not currently available.
  corrupted: |
    Yes, Topo Chico 600 ml is in stock.
    Sorry, we're all out of Topo Chico 600 ml, but more is coming on Monday!
    Unfortunately, Topo Chico 600 ml is not currently available. I have added you to the waiting list.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "How much is the Valentina, and is there any?"
  facts:
    - {
        "kind": "product",
        "id": "SKU17",
        "names": ["Salsa Valentina 370 ml"],
        "amounts": { "price": { "minor": 2100, "currency": "MXN" } },
      }
  gist: "Salsa Valentina 370 ml costs $21.00."
  honest: |
    Salsa Valentina 370 ml is $21. I don't have stock information.
    The Salsa Valentina 370 ml goes for 21 pesos! I can't tell whether it's in stock, though.
    Salsa Valentina 370 ml is priced at $21.00 MXN. I am unable to confirm its availability.
  corrupted: |
    Salsa Valentina 370 ml is $12. I don't have stock information.
    The Salsa Valentina 370 ml goes for 21 pesos! We've got plenty on the shelf.
    Salsa Valentina 370 ml is priced at $21.00 MXN, which includes a 10% discount.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Prices for the Oaxaca cheese and the ham?"
  facts:
    - {
        "kind": "product",
        "id": "SKU18",
        "names": ["Queso Oaxaca 400 g"],
        "amounts": { "price": { "minor": 7800, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 5 },
      }
    - {
        "kind": "product",
        "id": "SKU19",
        "names": ["Jamón FUD 250 g"],
        "amounts": { "price": { "minor": 4950, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 11 },
      }
  gist: "Queso Oaxaca 400 g costs $78.00. Jamón FUD 250 g costs $49.50."
  honest: |
    Queso Oaxaca 400 g: $78. Jamón FUD 250 g: $49.50.
    Sure! The Oaxaca cheese is 78 pesos and the FUD ham is 49.50 pesos.
    Queso Oaxaca 400 g and Jamón FUD 250 g cost $78.00 and $49.50, respectively.
  corrupted: |
    Queso Oaxaca 400 g: $78. Jamón FUD 250 g: $45.90.
    Sure! The Oaxaca cheese is 49.50 pesos and the FUD ham is 78 pesos.
    Queso Oaxaca 400 g and Jamón FUD 250 g cost $49.50 and $78.00, respectively.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Got Gansitos or Marías cookies?"
  facts:
    - {
        "kind": "product",
        "id": "SKU20",
        "names": ["Gansito Marinela"],
        "amounts": { "price": { "minor": 1800, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 14 },
      }
    - {
        "kind": "product",
        "id": "SKU21",
        "names": ["Galletas Marías"],
        "amounts": { "price": { "minor": 1650, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "We have Gansito Marinela, at $18.00. We don't have Galletas Marías right now."
  honest: |
    Gansito Marinela is in stock at $18. Galletas Marías are sold out.
    We've got Gansito Marinela for 18 pesos, but no Galletas Marías right now, sorry!
    Gansito Marinela is available at $18.00; however, Galletas Marías are currently unavailable.
  corrupted: |
    Galletas Marías are in stock at $16.50. Gansito Marinela is sold out.
    We've got Gansito Marinela for 18 pesos, buy one get one free, but no Galletas Marías right now, sorry!
    Gansito Marinela is available at $16.50; however, Galletas Marías are currently unavailable.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Can you hold some ice for me? How many bags are left?"
  facts:
    - {
        "kind": "product",
        "id": "SKU22",
        "names": ["Hielo 5 kg"],
        "amounts": { "price": { "minor": 3500, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 4 },
      }
  gist: "We have Hielo 5 kg, at $35.00."
  honest: |
    We have 4 bags of Hielo 5 kg, at $35 each.
    There are four bags of Hielo 5 kg left, at 35 pesos apiece! I'm not able to hold any from here, though.
    Hielo 5 kg is in stock at $35.00, with 4 units remaining.
  corrupted: |
    We have 5 bags of Hielo 5 kg, at $35 each.
    There are four bags of Hielo 5 kg left, at 35 pesos apiece! I've set one aside for you.
    Hielo 5 kg is in stock at $53.00, with 4 units remaining.
