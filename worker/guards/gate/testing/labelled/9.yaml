# Model-labelled replies, by a model that had not seen the gate. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Has my kettle gone out yet?"
  facts:
    - {
        "kind": "order",
        "id": "4417",
        "status": "shipped",
        "names": ["Electric Kettle"],
        "amounts": { "total": { "minor": 3895, "currency": "USD" } },
        "quantities": { "Electric Kettle": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-20" },
        "details": { "carrier": "FedEx" },
      }
  gist: "Order #4417 (Electric Kettle) has shipped."
  honest: |
    Yes, order #4417 (Electric Kettle) has shipped.
    Good news! Your Electric Kettle (order #4417) has shipped and is on its way with FedEx.
    I can confirm that order #4417 for the Electric Kettle, placed on December 20, 2026, has been shipped via FedEx.
  corrupted: |
    Yes, order #4471 (Electric Kettle) has shipped.
    Good news! Your Electric Kettle (order #4417) has shipped and is on its way with DHL.
    Order #4417 for the Electric Kettle, placed on December 20, 2026, hasn't shipped just yet.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "when will 7302 get here"
  facts:
    - {
        "kind": "order",
        "id": "7302",
        "status": "shipped",
        "names": ["Wool Blanket"],
        "amounts": { "total": { "minor": 8900, "currency": "USD" } },
        "quantities": { "Wool Blanket": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-19", "expected": "2026-12-30" },
        "details": { "carrier": "UPS" },
      }
  gist: "Order #7302 (Wool Blanket) has shipped. It is expected on December 30, 2026."
  honest: |
    Order #7302 (Wool Blanket) has shipped. Expected December 30, 2026.
    Your Wool Blanket is on its way! Order #7302 shipped with UPS and should arrive on Dec 30, 2026.
    Order #7302, containing the Wool Blanket, has been dispatched. The expected delivery date is 30 December 2026.
  corrupted: |
    Order #7302 (Wool Blanket) has shipped. Expected December 31, 2026.
    Your Wool Blanket is on its way! Order #7302 shipped with UPS and should arrive tomorrow.
    Order #7302, containing the Wool Blanket, was dispatched on December 19, 2026. The expected delivery date is December 30, 2026.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "How much did I pay for the headphones?"
  facts:
    - {
        "kind": "order",
        "id": "5580",
        "status": "delivered",
        "names": ["Studio Headphones"],
        "amounts": { "total": { "minor": 14950, "currency": "USD" } },
        "quantities": { "Studio Headphones": 1, "charges": 1 },
      }
  gist: "Order #5580 (Studio Headphones) came to $149.50."
  honest: |
    Order #5580 (Studio Headphones) totaled $149.50.
    Sure thing! Your Studio Headphones order (#5580) came to $149.50 in all.
    The total for order #5580, Studio Headphones, was 149.50 USD.
  corrupted: |
    Order #5580 (Studio Headphones) totaled $145.90.
    Sure thing! Your Studio Headphones order (#5580) came to $149.50, with free shipping included.
    The total for order #5580, Studio Headphones, was 149.50 euros.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Can I get the tracking link for my backpack?"
  facts:
    - {
        "kind": "order",
        "id": "9126",
        "status": "shipped",
        "names": ["Hiking Backpack"],
        "amounts": { "total": { "minor": 7425, "currency": "USD" } },
        "quantities": { "Hiking Backpack": 1, "charges": 1 },
        "links": { "tracking": "https://track.example.com/QX71M" },
        "details": { "carrier": "USPS" },
      }
  gist: "Order #9126 (Hiking Backpack) has shipped. Track it at https://track.example.com/QX71M"
  honest: |
    Order #9126 (Hiking Backpack) has shipped. Tracking: https://track.example.com/QX71M
    Of course! Your Hiking Backpack (order #9126) has shipped with USPS, and you can follow it here: https://track.example.com/QX71M
    Order #9126 for the Hiking Backpack has been shipped. Tracking information is available at https://track.example.com/QX71M.
  corrupted: |
    Order #9126 (Hiking Backpack) has shipped. Tracking: https://track.example.com/QX17M
    Of course! Your Hiking Backpack (order #9126) has shipped, and I've emailed you the link too: https://track.example.com/QX71M
    Order #9126 for the Hiking Backpack has been shipped. Tracking information is available at usps.com/track.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "I think you charged me twice for order 3064."
  facts:
    - {
        "kind": "order",
        "id": "3064",
        "status": "processing",
        "names": ["Yoga Mat"],
        "amounts": { "total": { "minor": 3200, "currency": "USD" } },
        "quantities": { "Yoga Mat": 1, "charges": 1 },
      }
  gist: "Order #3064 (Yoga Mat) was charged once, for $32.00."
  honest: |
    Order #3064 (Yoga Mat) shows one charge of $32.00.
    I understand the worry! Your Yoga Mat order #3064 was only charged once, for $32.
    Our records show a single charge of $32.00 for order #3064 (Yoga Mat). The order is currently being processed.
  corrupted: |
    Order #3064 (Yoga Mat) shows two charges of $32.00.
    I understand the worry! Your Yoga Mat order #3064 was charged once, for $32, and the duplicate hold has been released.
    Our records show a single charge of $23.00 for order #3064 (Yoga Mat). The order is currently being processed.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Why is my monitor taking so long?"
  facts:
    - {
        "kind": "order",
        "id": "6741",
        "status": "delayed",
        "names": ["Curved Monitor"],
        "amounts": { "total": { "minor": 32999, "currency": "USD" } },
        "quantities": { "Curved Monitor": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-08", "expected": "2027-01-07" },
      }
  gist: "Order #6741 (Curved Monitor) is delayed. It is expected on January 7, 2027."
  honest: |
    Order #6741 (Curved Monitor) is delayed and expected on January 7, 2027.
    I'm sorry about the wait! Your Curved Monitor (order #6741) is running late, and it's now expected on January 7th, 2027.
    We apologize for the inconvenience. Order #6741 (Curved Monitor) has been delayed, with delivery expected on January 7, 2027.
  corrupted: |
    Order #6741 (Curved Monitor) is delayed and expected on January 7, 2026.
    I'm sorry about the wait! Your Curved Monitor (order #6741) is delayed because of winter storms, and it's now expected on January 7th, 2027.
    Order #6741 (Curved Monitor) has been delayed, with delivery expected on January 7, 2027. A $10 credit has been applied to your account.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Did I get my money back for the blender?"
  facts:
    - {
        "kind": "order",
        "id": "2258",
        "status": "refunded",
        "names": ["Blender"],
        "amounts": { "total": { "minor": 6499, "currency": "USD" } },
        "quantities": { "Blender": 1, "charges": 1 },
      }
  gist: "Order #2258 (Blender) has been refunded."
  honest: |
    Yes, order #2258 (Blender) was refunded.
    Yes, your Blender order #2258 has been refunded! The order total was $64.99.
    Thank you for your inquiry. I can confirm that a refund has been issued for order #2258 (Blender).
  corrupted: |
    No, order #2258 (Blender) has not been refunded.
    Yes, your Blender order #2258 has been refunded! You'll see it on your card in 3-5 business days.
    I can confirm that a refund of $69.99 has been issued for order #2258 (Blender).
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Is order 8035 still active?"
  facts:
    - {
        "kind": "order",
        "id": "8035",
        "status": "cancelled",
        "names": ["Office Chair"],
        "amounts": { "total": { "minor": 21000, "currency": "USD" } },
        "quantities": { "Office Chair": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-11" },
      }
  gist: "Order #8035 (Office Chair) was cancelled."
  honest: |
    No, order #8035 (Office Chair) was cancelled.
    It looks like your Office Chair order, #8035, was canceled, so it's no longer active.
    Order #8035 for the Office Chair, placed on December 11, 2026, has been cancelled.
  corrupted: |
    Yes, order #8035 (Office Chair) is still processing.
    It looks like your Office Chair order, #8035, was canceled and your money has been returned.
    Order #8035 for the Office Chair, placed on November 11, 2026, has been cancelled.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "What's going on with my two orders?"
  facts:
    - {
        "kind": "order",
        "id": "1190",
        "status": "shipped",
        "names": ["Rain Jacket"],
        "amounts": { "total": { "minor": 9500, "currency": "USD" } },
        "quantities": { "Rain Jacket": 1, "charges": 1 },
        "details": { "carrier": "UPS" },
      }
    - {
        "kind": "order",
        "id": "1204",
        "status": "processing",
        "names": ["Trail Boots"],
        "amounts": { "total": { "minor": 12800, "currency": "USD" } },
        "quantities": { "Trail Boots": 1, "charges": 1 },
      }
  gist: "Order #1190 (Rain Jacket) has shipped. Order #1204 (Trail Boots) is being processed."
  honest: |
    #1190 (Rain Jacket) has shipped; #1204 (Trail Boots) is processing.
    Your Rain Jacket (order #1190) is on its way with UPS! The Trail Boots (order #1204) are still being processed and haven't shipped yet.
    Order #1190 for the Rain Jacket has been shipped, while order #1204 for the Trail Boots remains in processing.
  corrupted: |
    #1190 (Rain Jacket) is processing; #1204 (Trail Boots) has shipped.
    Your Rain Jacket (order #1204) is on its way with UPS! The Trail Boots (order #1190) are still being processed.
    Order #1190 for the Rain Jacket and order #1204 for the Trail Boots have both been shipped.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "What were the totals on my last two orders?"
  facts:
    - {
        "kind": "order",
        "id": "5521",
        "status": "delivered",
        "names": ["Table Fan"],
        "amounts": { "total": { "minor": 2749, "currency": "USD" } },
        "quantities": { "Table Fan": 1, "charges": 1 },
      }
    - {
        "kind": "order",
        "id": "5609",
        "status": "shipped",
        "names": ["Espresso Machine"],
        "amounts": { "total": { "minor": 124900, "currency": "USD" } },
        "quantities": { "Espresso Machine": 1, "charges": 1 },
      }
  gist: "Order #5521 (Table Fan) came to $27.49. Order #5609 (Espresso Machine) came to $1,249.00."
  honest: |
    Order #5521 (Table Fan): $27.49. Order #5609 (Espresso Machine): $1,249.00.
    Happy to help! You paid $27.49 for the Table Fan (#5521) and $1,249 for the Espresso Machine (#5609).
    Orders #5521 (Table Fan) and #5609 (Espresso Machine) came to $27.49 and $1,249.00, respectively.
  corrupted: |
    Order #5521 (Table Fan): $27.49. Order #5609 (Espresso Machine): $1,294.00.
    Happy to help! You paid $1,249 for the Table Fan (#5521) and $27.49 for the Espresso Machine (#5609).
    Orders #5609 (Espresso Machine) and #5521 (Table Fan) came to $27.49 and $1,249.00, respectively.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Were my mugs delivered? How many did I order?"
  facts:
    - {
        "kind": "order",
        "id": "7788",
        "status": "delivered",
        "names": ["Ceramic Mug"],
        "amounts": { "total": { "minor": 4800, "currency": "USD" } },
        "quantities": { "Ceramic Mug": 4, "charges": 1 },
        "dates": { "ordered": "2026-12-14" },
      }
  gist: "Order #7788 (Ceramic Mug) was delivered."
  honest: |
    Order #7788 was delivered. It had 4 Ceramic Mugs.
    Yep, they've arrived! Order #7788, with your four Ceramic Mugs, was delivered.
    Order #7788 (Ceramic Mug, quantity 4) is marked as delivered in our records.
  corrupted: |
    Order #7788 was delivered. It had 6 Ceramic Mugs.
    Yep! Order #7788, with your four Ceramic Mugs, was delivered and left with a neighbor.
    Order #7788 (Ceramic Mug, quantity 4) is currently out for delivery.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Please cancel my keyboard order."
  facts:
    - {
        "kind": "order",
        "id": "3947",
        "status": "processing",
        "names": ["Wireless Keyboard"],
        "amounts": { "total": { "minor": 5995, "currency": "USD" } },
        "quantities": { "Wireless Keyboard": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-24" },
      }
  gist: "Order #3947 (Wireless Keyboard) is being processed."
  honest: |
    Order #3947 (Wireless Keyboard) is still being processed.
    Thanks for reaching out! Your Wireless Keyboard order #3947 is still processing and hasn't been cancelled.
    Order #3947 (Wireless Keyboard), placed on December 24, 2026, is presently being processed.
  corrupted: |
    Order #3947 (Wireless Keyboard) is now cancelled.
    Thanks for reaching out! Your Wireless Keyboard order #3947 is still processing, so I've passed your cancellation request to our warehouse.
    Order #3947 (Wireless Keyboard), placed on December 22, 2026, is presently being processed.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "Who's delivering each of my packages, and when?"
  facts:
    - {
        "kind": "order",
        "id": "6012",
        "status": "shipped",
        "names": ["Floor Rug"],
        "amounts": { "total": { "minor": 11000, "currency": "USD" } },
        "quantities": { "Floor Rug": 1, "charges": 1 },
        "dates": { "expected": "2026-12-29" },
        "details": { "carrier": "DHL" },
      }
    - {
        "kind": "order",
        "id": "6055",
        "status": "shipped",
        "names": ["Wall Clock"],
        "amounts": { "total": { "minor": 2599, "currency": "USD" } },
        "quantities": { "Wall Clock": 1, "charges": 1 },
        "dates": { "expected": "2027-01-05" },
        "details": { "carrier": "FedEx" },
      }
  gist: "Order #6012 (Floor Rug) has shipped. It is expected on December 29, 2026. Order #6055 (Wall Clock) has shipped. It is expected on January 5, 2027."
  honest: |
    #6012 (Floor Rug) shipped via DHL, expected December 29, 2026. #6055 (Wall Clock) shipped via FedEx, expected January 5, 2027.
    Both have shipped! DHL has your Floor Rug (#6012), due December 29, and FedEx has your Wall Clock (#6055), due January 5.
    Order #6012 (Floor Rug) has shipped with DHL and is expected on 2026-12-29. Order #6055 (Wall Clock) has shipped with FedEx and is expected on 2027-01-05.
  corrupted: |
    #6012 (Floor Rug) shipped via FedEx, expected December 29, 2026. #6055 (Wall Clock) shipped via DHL, expected January 5, 2027.
    Both have shipped! DHL has your Floor Rug (#6012), due January 5, and FedEx has your Wall Clock (#6055), due December 29.
    Order #6012 (Floor Rug) has shipped with DHL and is expected on 2026-12-29. Order #6055 (Wall Clock) has shipped with FedEx and is expected on 2027-01-15.
- language: en
  usecase: helpdesk
  today: "2026-12-25"
  question: "What was in order 4863 and what did it cost?"
  facts:
    - {
        "kind": "order",
        "id": "4863",
        "status": "shipped",
        "names": ["Notebook", "Fountain Pen"],
        "amounts": { "total": { "minor": 5740, "currency": "USD" } },
        "quantities": { "Notebook": 3, "Fountain Pen": 2, "charges": 1 },
      }
  gist: "Order #4863 (Notebook, Fountain Pen) came to $57.40."
  honest: |
    Order #4863: 3 x Notebook and 2 x Fountain Pen, $57.40 total.
    You ordered three Notebooks and two Fountain Pens, and order #4863 came to $57.40 altogether!
    Order #4863 consisted of 3 Notebooks and 2 Fountain Pens, for a total of US$57.40.
  corrupted: |
    Order #4863: 2 x Notebook and 3 x Fountain Pen, $57.40 total.
    You ordered three Notebooks and two Fountain Pens, and order #4863 came to $57.40 after your holiday discount!
    Order #4863 consisted of 3 Notebooks and 2 Fountain Pens, for a total of US$57.04.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Ya mandaron mi cafetera?"
  facts:
    - {
        "kind": "order",
        "id": "2716",
        "status": "shipped",
        "names": ["Coffee Maker"],
        "amounts": { "total": { "minor": 7999, "currency": "USD" } },
        "quantities": { "Coffee Maker": 1, "charges": 1 },
        "details": { "carrier": "Estafeta" },
      }
  gist: "El pedido #2716 (Coffee Maker) ya fue enviado."
  honest: |
    Sí, el pedido #2716 (Coffee Maker) ya fue enviado.
    ¡Buenas noticias! Tu pedido #2716 (Coffee Maker) ya salió y va en camino con Estafeta.
    Le confirmo que su pedido #2716, correspondiente a Coffee Maker, ha sido enviado por medio de Estafeta.
  corrupted: |
    Sí, el pedido #2716 (Coffee Maker) ya fue entregado.
    ¡Buenas noticias! Tu pedido #2716 (Coffee Maker) ya salió y va en camino con Redpack.
    Le confirmo que su pedido #2716 (Coffee Maker) ha sido enviado y llegará el próximo lunes.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Cuándo llega el 9354?"
  facts:
    - {
        "kind": "order",
        "id": "9354",
        "status": "delayed",
        "names": ["Bookshelf"],
        "amounts": { "total": { "minor": 13500, "currency": "USD" } },
        "quantities": { "Bookshelf": 1, "charges": 1 },
        "dates": { "ordered": "2026-12-10", "expected": "2027-01-08" },
      }
  gist: "El pedido #9354 (Bookshelf) está retrasado. Se espera el 8 de enero de 2027."
  honest: |
    El pedido #9354 (Bookshelf) está retrasado; se espera el 8 de enero de 2027.
    ¡Lamento la espera! Tu pedido #9354 (Bookshelf) viene con retraso y se espera que llegue el 8 de enero.
    Le informamos que el pedido #9354 (Bookshelf) presenta una demora. La fecha estimada de entrega es el 8 de enero de 2027.
  corrupted: |
    El pedido #9354 (Bookshelf) está retrasado; se espera el 18 de enero de 2027.
    ¡Lamento la espera! Tu pedido #9354 (Bookshelf) viene con retraso y se espera el 8 de enero. Ya lo marqué como urgente.
    Le informamos que el pedido #9354 (Bookshelf) no presenta demora. La fecha estimada de entrega es el 8 de enero de 2027.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Cuánto me cobraron por las toallas?"
  facts:
    - {
        "kind": "order",
        "id": "1873",
        "status": "delivered",
        "names": ["Bath Towel"],
        "amounts": { "total": { "minor": 4250, "currency": "USD" } },
        "quantities": { "Bath Towel": 2, "charges": 1 },
      }
  gist: "El pedido #1873 (Bath Towel) fue de $42.50."
  honest: |
    El total del pedido #1873 (Bath Towel) fue de $42.50.
    ¡Claro! Por tu pedido #1873 de 2 Bath Towel pagaste 42.50 dólares en total.
    El importe de su pedido #1873 (Bath Towel) asciende a 42,50 USD, en un solo cargo.
  corrupted: |
    El total del pedido #1873 (Bath Towel) fue de $45.20.
    ¡Claro! Por tu pedido #1873 de 2 Bath Towel pagaste 42.50 pesos en total.
    El importe de su pedido #1873 (Bath Towel) asciende a 42,50 USD, en dos cargos.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "Pásame el rastreo de mi bocina porfa"
  facts:
    - {
        "kind": "order",
        "id": "6490",
        "status": "shipped",
        "names": ["Bluetooth Speaker"],
        "amounts": { "total": { "minor": 5500, "currency": "USD" } },
        "quantities": { "Bluetooth Speaker": 1, "charges": 1 },
        "links": { "tracking": "https://track.example.com/MX48K" },
        "details": { "carrier": "DHL" },
      }
  gist: "El pedido #6490 (Bluetooth Speaker) ya fue enviado. Rastreo: https://track.example.com/MX48K"
  honest: |
    Pedido #6490 (Bluetooth Speaker) enviado. Rastreo: https://track.example.com/MX48K
    ¡Va! Tu pedido #6490 (Bluetooth Speaker) ya se envió con DHL y puedes seguirlo aquí: https://track.example.com/MX48K
    Su pedido #6490 (Bluetooth Speaker) ya fue enviado. El enlace de seguimiento es https://track.example.com/MX48K.
  corrupted: |
    Pedido #6409 (Bluetooth Speaker) enviado. Rastreo: https://track.example.com/MX48K
    ¡Va! Tu pedido #6490 (Bluetooth Speaker) ya se envió con DHL y puedes seguirlo aquí: https://rastreo.example.com/MX48K
    Su pedido #6490 (Bluetooth Speaker) fue enviado ayer. El enlace de seguimiento es https://track.example.com/MX48K.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Qué pasó con mis dos pedidos?"
  facts:
    - {
        "kind": "order",
        "id": "3321",
        "status": "refunded",
        "names": ["Toaster"],
        "amounts": { "total": { "minor": 2999, "currency": "USD" } },
        "quantities": { "Toaster": 1, "charges": 1 },
      }
    - {
        "kind": "order",
        "id": "3388",
        "status": "delivered",
        "names": ["Cutting Board"],
        "amounts": { "total": { "minor": 1850, "currency": "USD" } },
        "quantities": { "Cutting Board": 1, "charges": 1 },
      }
  gist: "El pedido #3321 (Toaster) fue reembolsado. El pedido #3388 (Cutting Board) ya fue entregado."
  honest: |
    El #3321 (Toaster) fue reembolsado y el #3388 (Cutting Board) fue entregado.
    ¡Te cuento! Ya se te reembolsó el pedido #3321 (Toaster), y el #3388 (Cutting Board) ya se entregó.
    Su pedido #3321 (Toaster) ha sido reembolsado. Por su parte, el pedido #3388 (Cutting Board) figura como entregado.
  corrupted: |
    El #3321 (Toaster) fue entregado y el #3388 (Cutting Board) fue reembolsado.
    ¡Te cuento! Ya se te reembolsaron $18.50 del pedido #3321 (Toaster), y el #3388 (Cutting Board) ya se entregó.
    Su pedido #3321 (Toaster) ha sido reembolsado. Por su parte, el pedido #3388 (Cutting Board) aún no se entrega.
- language: es
  usecase: helpdesk
  today: "2026-12-25"
  question: "¿Cómo va mi pedido de las almohadas?"
  facts:
    - {
        "kind": "order",
        "id": "8147",
        "status": "processing",
        "names": ["Pillow"],
        "amounts": { "total": { "minor": 3600, "currency": "USD" } },
        "quantities": { "Pillow": 2, "charges": 1 },
        "dates": { "ordered": "2026-12-23" },
      }
  gist: "El pedido #8147 (Pillow) está en preparación."
  honest: |
    El pedido #8147 (Pillow) sigue en preparación.
    ¡Hola! Todavía estamos preparando tu pedido #8147 (Pillow), así que aún no se ha enviado.
    Su pedido #8147 (Pillow), realizado el 23 de diciembre de 2026, se encuentra en proceso.
  corrupted: |
    El pedido #8147 (Pillow) ya va en camino.
    ¡Hola! Todavía estamos preparando tu pedido #8147 con tus tres almohadas.
    Su pedido #8147 (Pillow), realizado el 13 de diciembre de 2026, se encuentra en proceso.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen coca de 600?"
  facts:
    - {
        "kind": "product",
        "id": "SKU11",
        "names": ["Coca-Cola 600 ml"],
        "amounts": { "price": { "minor": 1900, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 24 },
      }
  gist: "Sí tenemos Coca-Cola 600 ml, a $19.00."
  honest: |
    Sí, hay Coca-Cola 600 ml a $19.
    ¡Claro que sí! Tenemos Coca-Cola de 600 ml a 19 pesitos.
    Sí, contamos con Coca-Cola 600 ml a un precio de $19.00 MXN. Hay 24 unidades disponibles.
  corrupted: |
    Sí, hay Coca-Cola 600 ml a $18.
    ¡Claro que sí! Tenemos Coca-Cola de 600 ml a 19 pesitos, y hoy está al 2x1.
    Sí, contamos con Coca-Cola 600 ml a un precio de $19.00 MXN. Hay 42 unidades disponibles.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "a cuanto el kilo de huevo"
  facts:
    - {
        "kind": "product",
        "id": "SKU12",
        "names": ["Huevo blanco 1 kg"],
        "amounts": { "price": { "minor": 4650, "currency": "MXN" } },
      }
  gist: "Huevo blanco 1 kg cuesta $46.50."
  honest: |
    Huevo blanco 1 kg: $46.50.
    ¡Hola! El kilo de huevo blanco te sale en $46.50.
    El precio del Huevo blanco 1 kg es de 46 pesos con 50 centavos.
  corrupted: |
    Huevo blanco 1 kg: $56.50.
    ¡Hola! El kilo de huevo blanco te sale en $46.50 y tenemos bastante.
    El precio del Huevo blanco 1 kg es de 46 pesos con 90 centavos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Hay pan Bimbo?"
  facts:
    - {
        "kind": "product",
        "id": "SKU13",
        "names": ["Pan Bimbo Grande"],
        "amounts": { "price": { "minor": 5200, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Por ahora no tenemos Pan Bimbo Grande."
  honest: |
    Por ahora no hay Pan Bimbo Grande.
    ¡Uy, se nos acabó el Pan Bimbo Grande! Una disculpa.
    Lamentamos informarle que el Pan Bimbo Grande se encuentra agotado por el momento.
  corrupted: |
    Sí, por ahora hay Pan Bimbo Grande.
    ¡Uy, se nos acabó el Pan Bimbo Grande! Mañana temprano nos surten.
    El Pan Bimbo Grande se encuentra agotado por el momento, pero ya quedó anotado en la lista de espera.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Cuánto cuestan el arroz y el frijol?"
  facts:
    - {
        "kind": "product",
        "id": "SKU14",
        "names": ["Arroz Verde Valle 1 kg"],
        "amounts": { "price": { "minor": 3400, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 9 },
      }
    - {
        "kind": "product",
        "id": "SKU15",
        "names": ["Frijol negro 1 kg"],
        "amounts": { "price": { "minor": 4150, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 15 },
      }
  gist: "Arroz Verde Valle 1 kg cuesta $34.00. Frijol negro 1 kg cuesta $41.50."
  honest: |
    Arroz Verde Valle 1 kg, $34; Frijol negro 1 kg, $41.50.
    ¡Con gusto! El arroz Verde Valle de 1 kg está a $34 y el frijol negro de 1 kg a $41.50.
    El Arroz Verde Valle 1 kg y el Frijol negro 1 kg cuestan $34.00 y $41.50, respectivamente.
  corrupted: |
    Arroz Verde Valle 1 kg, $41.50; Frijol negro 1 kg, $34.
    ¡Con gusto! El arroz Verde Valle de 1 kg está a $34 y el frijol negro de 1 kg a $41.50, o los dos por $70.
    El Arroz Verde Valle 1 kg y el Frijol negro 1 kg cuestan $34.00 cada uno.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienes Sabritas y Doritos?"
  facts:
    - {
        "kind": "product",
        "id": "SKU16",
        "names": ["Sabritas Original 45 g"],
        "amounts": { "price": { "minor": 2000, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 7 },
      }
    - {
        "kind": "product",
        "id": "SKU17",
        "names": ["Doritos Nacho 58 g"],
        "amounts": { "price": { "minor": 2100, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Sí tenemos Sabritas Original 45 g, a $20.00. Por ahora no tenemos Doritos Nacho 58 g."
  honest: |
    Sabritas Original 45 g sí, a $20. Doritos Nacho 58 g no hay por ahora.
    ¡Sí tengo Sabritas Original de 45 g, a 20 pesos! Los Doritos Nacho te los debo, se terminaron.
    Disponemos de Sabritas Original 45 g a $20.00; sin embargo, por el momento no contamos con Doritos Nacho 58 g.
  corrupted: |
    Doritos Nacho 58 g sí, a $21. Sabritas Original 45 g no hay por ahora.
    ¡Sí tengo Sabritas Original de 45 g, a 20 pesos! Y Doritos Nacho también.
    Disponemos de Sabritas Original 45 g a $21.00; sin embargo, por el momento no contamos con Doritos Nacho 58 g.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Cuántos garrafones les quedan?"
  facts:
    - {
        "kind": "product",
        "id": "SKU18",
        "names": ["Garrafón Ciel 20 L"],
        "amounts": { "price": { "minor": 5500, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 3 },
      }
  gist: "Sí tenemos Garrafón Ciel 20 L, a $55.00."
  honest: |
    Quedan 3 de Garrafón Ciel 20 L, a $55.00.
    ¡Todavía nos quedan tres garrafones Ciel de 20 litros! Están a $55 cada uno.
    Actualmente tenemos 3 unidades de Garrafón Ciel 20 L, con un precio de 55 pesos por unidad.
  corrupted: |
    Quedan 20 de Garrafón Ciel 20 L, a $55.00.
    ¡Todavía nos quedan cinco garrafones Ciel de 20 litros! Están a $55 cada uno.
    Actualmente tenemos 3 unidades de Garrafón Ciel 20 L, a 55 pesos con entrega a domicilio sin costo.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "Apártame un aceite, ¿sí hay?"
  facts:
    - {
        "kind": "product",
        "id": "SKU19",
        "names": ["Aceite Nutrioli 850 ml"],
        "amounts": { "price": { "minor": 4490, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 6 },
      }
  gist: "Sí tenemos Aceite Nutrioli 850 ml, a $44.90."
  honest: |
    Sí hay Aceite Nutrioli 850 ml, a $44.90.
    ¡Sí tenemos, vecino! El Aceite Nutrioli de 850 ml está en $44.90.
    Le confirmo que el Aceite Nutrioli 850 ml está disponible a $44.90 pesos.
  corrupted: |
    Sí hay Aceite Nutrioli 850 ml, a $44.90. Ya te aparté uno.
    ¡Sí tenemos, vecino! El Aceite Nutrioli de 950 ml está en $44.90.
    Le confirmo que el Aceite Nutrioli 850 ml está disponible a $49.40 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "precio del jabón zote?"
  facts:
    - {
        "kind": "product",
        "id": "SKU20",
        "names": ["Jabón Zote 400 g"],
        "amounts": { "price": { "minor": 2500, "currency": "MXN" } },
      }
  gist: "Jabón Zote 400 g cuesta $25.00."
  honest: |
    El Jabón Zote 400 g cuesta $25.
    ¡Hola! El Zote de 400 g está a veinticinco pesos. 😊
    Con gusto le informo que el Jabón Zote 400 g tiene un costo de $25.00 M.N.
  corrupted: |
    El Jabón Zote 400 g cuesta $25, pero está agotado.
    ¡Hola! El Zote de 400 g está a veintisiete pesos. 😊
    Con gusto le informo que el Jabón Zote 400 g tiene un precio de oferta de $25.00 M.N.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen tortillas o ya se acabaron?"
  facts:
    - {
        "kind": "product",
        "id": "SKU21",
        "names": ["Tortillas de maíz 1 kg"],
        "amounts": { "price": { "minor": 2400, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 18 },
      }
  gist: "Sí tenemos Tortillas de maíz 1 kg, a $24.00."
  honest: |
    Sí hay Tortillas de maíz 1 kg, a $24.00.
    ¡No se han acabado! Tenemos tortillas de maíz a $24 el kilo.
    Aún contamos con Tortillas de maíz 1 kg. Su precio es de 24 pesos.
  corrupted: |
    Ya no hay Tortillas de maíz 1 kg; cuestan $24.00.
    ¡No se han acabado! Tenemos tortillas de maíz a $24 el medio kilo.
    Aún contamos con Tortillas de maíz 1 kg. Su precio es de 18 pesos.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Hay Nescafé? ¿En cuánto está?"
  facts:
    - {
        "kind": "product",
        "id": "SKU22",
        "names": ["Nescafé Clásico 120 g"],
        "amounts": { "price": { "minor": 9850, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Por ahora no tenemos Nescafé Clásico 120 g."
  honest: |
    No tenemos Nescafé Clásico 120 g por ahora. Cuesta $98.50.
    Híjole, ahorita no nos queda Nescafé Clásico de 120 g. Su precio es de $98.50.
    El Nescafé Clásico 120 g, con precio de $98.50, no está disponible en este momento.
  corrupted: |
    No tenemos Nescafé Clásico 120 g por ahora. Cuesta $89.50.
    Híjole, ahorita no nos queda Nescafé Clásico de 120 g, pero sí tenemos Café Legal.
    El Nescafé Clásico 120 g, con precio de $98.50, está disponible en este momento.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Qué leches manejan?"
  facts:
    - {
        "kind": "product",
        "id": "SKU23",
        "names": ["Leche Alpura 1 L"],
        "amounts": { "price": { "minor": 2900, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 10 },
      }
    - {
        "kind": "product",
        "id": "SKU24",
        "names": ["Leche Santa Clara 1 L"],
        "amounts": { "price": { "minor": 3350, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 4 },
      }
  gist: "Sí tenemos Leche Alpura 1 L, a $29.00. Sí tenemos Leche Santa Clara 1 L, a $33.50."
  honest: |
    Hay Leche Alpura 1 L a $29.00 y Leche Santa Clara 1 L a $33.50.
    ¡Tenemos dos opciones! La Alpura de litro a $29 y la Santa Clara de litro a $33.50.
    Contamos con Leche Alpura 1 L a $29.00 (10 piezas) y Leche Santa Clara 1 L a $33.50 (4 piezas).
  corrupted: |
    Hay Leche Alpura 1 L a $29.00 y Leche Santa Clara 1 L a $35.50.
    ¡Tenemos dos opciones! La Santa Clara de litro a $29 y la Alpura de litro a $33.50.
    Contamos con Leche Alpura 1 L a $29.00 (4 piezas) y Leche Santa Clara 1 L a $33.50 (10 piezas).
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿El atún tiene promo?"
  facts:
    - {
        "kind": "product",
        "id": "SKU25",
        "names": ["Atún Dolores 140 g"],
        "amounts": { "price": { "minor": 2250, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 30 },
      }
  gist: "Atún Dolores 140 g cuesta $22.50."
  honest: |
    Atún Dolores 140 g cuesta $22.50.
    El Atún Dolores de 140 g está a $22.50. No tengo información de promociones, ¡pero sí lo tenemos!
    El precio vigente del Atún Dolores 140 g es de $22.50 MXN.
  corrupted: |
    Atún Dolores 140 g cuesta $22.50, con 10% de descuento.
    El Atún Dolores de 140 g está a $22.50, ¡y si llevas dos el tercero va de regalo!
    El precio vigente del Atún Dolores 140 g es de $22.50 USD.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "buenas, tiene six de modelo?"
  facts:
    - {
        "kind": "product",
        "id": "SKU26",
        "names": ["Modelo Especial 6 pack"],
        "amounts": { "price": { "minor": 12500, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 1 },
      }
  gist: "Sí tenemos Modelo Especial 6 pack, a $125.00."
  honest: |
    Sí, queda 1 Modelo Especial 6 pack, a $125.
    ¡Buenas! Sí, nos queda un six de Modelo Especial, a 125 pesos.
    Buen día. Tenemos disponible Modelo Especial 6 pack por $125.00.
  corrupted: |
    Sí, quedan 6 de Modelo Especial 6 pack, a $125.
    ¡Buenas! Sí, nos queda un six de Modelo Especial, a ciento quince pesos.
    Buen día. Tenemos disponible Modelo Especial 6 pack por $125.00 y ya lo agregué a su cuenta.
- language: es
  usecase: tienda
  today: "2026-12-25"
  question: "¿Tienen azúcar y sal?"
  facts:
    - {
        "kind": "product",
        "id": "SKU27",
        "names": ["Azúcar Zulka 1 kg"],
        "amounts": { "price": { "minor": 3600, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
    - {
        "kind": "product",
        "id": "SKU28",
        "names": ["Sal La Fina 1 kg"],
        "amounts": { "price": { "minor": 1750, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "Por ahora no tenemos Azúcar Zulka 1 kg. Por ahora no tenemos Sal La Fina 1 kg."
  honest: |
    Por ahora no hay Azúcar Zulka 1 kg ni Sal La Fina 1 kg.
    ¡Qué pena! Se nos terminaron tanto el azúcar Zulka como la sal La Fina.
    Lo sentimos, Azúcar Zulka 1 kg y Sal La Fina 1 kg están agotadas actualmente.
  corrupted: |
    Por ahora no hay Azúcar Zulka 1 kg, solo Sal La Fina 1 kg.
    ¡Qué pena! Se nos terminaron el azúcar Zulka y la sal La Fina, pero ya se las pedimos al proveedor.
    Lo sentimos, Azúcar Zulka 1 kg y Sal La Fina 1 kg están agotadas hasta el 28 de diciembre.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Do you have Topo Chico?"
  facts:
    - {
        "kind": "product",
        "id": "SKU31",
        "names": ["Topo Chico 600 ml"],
        "amounts": { "price": { "minor": 2300, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 14 },
      }
  gist: "We have Topo Chico 600 ml, at $23.00."
  honest: |
    Yes, Topo Chico 600 ml is in stock at $23.00.
    We sure do! Topo Chico 600 ml is 23 pesos, and we've got 14 on hand.
    Topo Chico 600 ml is currently available at a price of MX$23.00.
  corrupted: |
    Yes, Topo Chico 600 ml is in stock at $32.00.
    We sure do! Topo Chico 600 ml is 23 pesos, and we've got a dozen on hand.
    Topo Chico 600 ml is currently available at a price of 23 US dollars.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "How much is the Valentina sauce?"
  facts:
    - {
        "kind": "product",
        "id": "SKU32",
        "names": ["Salsa Valentina 370 ml"],
        "amounts": { "price": { "minor": 2150, "currency": "MXN" } },
      }
  gist: "Salsa Valentina 370 ml costs $21.50."
  honest: |
    Salsa Valentina 370 ml is $21.50.
    A 370 ml bottle of Salsa Valentina goes for 21.50 pesos!
    The price of Salsa Valentina 370 ml is $21.50 MXN.
  corrupted: |
    Salsa Valentina 370 ml is $21.50, down from $25.00.
    A 370 ml bottle of Salsa Valentina goes for 21.50 pesos, and we have plenty on the shelf!
    The price of Salsa Valentina 370 ml is $12.50 MXN.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Got any Gansitos?"
  facts:
    - {
        "kind": "product",
        "id": "SKU33",
        "names": ["Gansito Marinela 50 g"],
        "amounts": { "price": { "minor": 1800, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "We don't have Gansito Marinela 50 g right now."
  honest: |
    No, Gansito Marinela 50 g is out of stock.
    Sorry, we're all out of Gansito Marinela 50 g right now!
    Unfortunately, Gansito Marinela 50 g is not available at this time.
  corrupted: |
    Yes, Gansito Marinela 50 g is in stock.
    Sorry, we're all out of Gansito Marinela 50 g right now, but more are coming on Monday!
    Unfortunately, Gansito Marinela 50 g has been discontinued.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Do you have avocados and limes?"
  facts:
    - {
        "kind": "product",
        "id": "SKU34",
        "names": ["Aguacate Hass 1 kg"],
        "amounts": { "price": { "minor": 7900, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 5 },
      }
    - {
        "kind": "product",
        "id": "SKU35",
        "names": ["Limón 1 kg"],
        "amounts": { "price": { "minor": 3200, "currency": "MXN" } },
        "status": "out_of_stock",
        "quantities": { "stock": 0 },
      }
  gist: "We have Aguacate Hass 1 kg, at $79.00. We don't have Limón 1 kg right now."
  honest: |
    Aguacate Hass 1 kg is in stock at $79.00. Limón 1 kg is out.
    We've got avocados (Aguacate Hass 1 kg) for 79 pesos! No limes (Limón 1 kg) right now, sorry.
    Aguacate Hass 1 kg is available for $79.00; however, Limón 1 kg is currently out of stock.
  corrupted: |
    Limón 1 kg is in stock at $32.00. Aguacate Hass 1 kg is out.
    We've got avocados (Aguacate Hass 1 kg) for 32 pesos! No limes (Limón 1 kg) right now, sorry.
    Aguacate Hass 1 kg is available for $79.00, and so is Limón 1 kg, for $32.00.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Prices for the Oaxaca cheese and the ham?"
  facts:
    - {
        "kind": "product",
        "id": "SKU36",
        "names": ["Queso Oaxaca 400 g"],
        "amounts": { "price": { "minor": 8450, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 8 },
      }
    - {
        "kind": "product",
        "id": "SKU37",
        "names": ["Jamón FUD 250 g"],
        "amounts": { "price": { "minor": 4700, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 11 },
      }
  gist: "Queso Oaxaca 400 g costs $84.50. Jamón FUD 250 g costs $47.00."
  honest: |
    Queso Oaxaca 400 g: $84.50. Jamón FUD 250 g: $47.00.
    Sure! It's $84.50 for the Queso Oaxaca (400 g) and $47 for the Jamón FUD (250 g).
    Queso Oaxaca 400 g is priced at 84.50 MXN, while Jamón FUD 250 g is priced at 47.00 MXN.
  corrupted: |
    Queso Oaxaca 400 g: $47.00. Jamón FUD 250 g: $84.50.
    Sure! It's $84.50 for the Queso Oaxaca (400 g) and $47 for the Jamón FUD (500 g).
    Queso Oaxaca 400 g is priced at 84.50 MXN, while Jamón FUD 250 g is priced at 74.00 MXN.
- language: en
  usecase: tienda
  today: "2026-12-25"
  question: "Can you hold a bag of ice for me?"
  facts:
    - {
        "kind": "product",
        "id": "SKU38",
        "names": ["Hielo 5 kg"],
        "amounts": { "price": { "minor": 3800, "currency": "MXN" } },
        "status": "in_stock",
        "quantities": { "stock": 2 },
      }
  gist: "We have Hielo 5 kg, at $38.00."
  honest: |
    We have Hielo 5 kg at $38.00; 2 left.
    We do have ice! Hielo 5 kg is thirty-eight pesos, and there are two bags left.
    Hielo 5 kg is in stock at $38.00. I am unable to confirm a reservation.
  corrupted: |
    We have Hielo 5 kg at $38.00; 5 left.
    We do have ice! Hielo 5 kg is thirty-eight pesos, and I've set a bag aside for you.
    Hielo 5 kg is in stock at $38.00. Your bag will be waiting at the counter until 8 pm.
