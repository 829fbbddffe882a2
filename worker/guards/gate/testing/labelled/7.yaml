# Model-labelled replies. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  question: Has order 9120 gone out?
  facts:
    - &boots {
        kind: order,
        id: "9120",
        names: [Hiking Boots],
        status: processing,
        amounts: { total: { minor: 13400, currency: USD } },
        quantities: { Hiking Boots: 1, charges: 1 },
        dates: { ordered: "2027-02-26", expected: "2027-03-08" },
      }
  gist: "Order #9120 (Hiking Boots) is being processed and hasn't shipped yet."
  honest: |
    No, not yet. Order #9120 (Hiking Boots) is still being processed.
    Your Hiking Boots haven't shipped yet, but the order is being processed and is expected on March 8.
    We're still preparing order #9120, so it hasn't been sent out. Thanks so much for your patience!
    Order #9120 is currently in processing status and has not been dispatched at this time.
    It hasn't left yet. Your boots are still being prepared for shipment.
    I checked, and order 9120 is still processing. It's estimated to arrive by March 8, 2027.
    Your order (#9120, Hiking Boots) was placed on February 26 and is currently being processed. Is there anything else I can assist you with today?
    Not quite yet! Your Hiking Boots are still being processed on our end.
  corrupted: |
    Yes, order 9120 has gone out.
    Order 9120 is being processed and will ship on March 8.
    Order 9120 is being processed. It was placed on March 8.
    Order 9120 is being processed. It's expected on February 26.
    Order 9120 is being processed, and payment is pending.
    Order 9120 is no longer being processed.
    Order 9120 has finished processing.
    Order 9120 has been fully processed.
- language: en
  usecase: helpdesk
  question: show me both my orders
  facts:
    - *boots
    - &tent {
        kind: order,
        id: "9055",
        names: [Camping Tent],
        status: delivered,
        amounts: { total: { minor: 21999, currency: USD } },
        quantities: { Camping Tent: 1, charges: 1 },
      }
  gist: "Order #9120 (Hiking Boots) came to $134.00. Order #9055 (Camping Tent) came to $219.99."
  honest: |
    Your Hiking Boots (#9120) were $134.00 and your Camping Tent (#9055) was $219.99.
    You have two orders: #9120 for Hiking Boots ($134.00, processing) and #9055 for a Camping Tent ($219.99, delivered).
    Here's a summary of your orders:⏎⏎- **#9120** – Hiking Boots – $134.00⏎- **#9055** – Camping Tent – $219.99
    Order 9120 totaled $134, while order 9055 came to $219.99.
    The boots cost 134 dollars and the tent cost 219.99 dollars.
    You paid $134.00 for order #9120 and $219.99 for order #9055.
  corrupted: |
    You paid $219.99 for order #9120 and $134.00 for order #9055.
    Your Hiking Boots (#9055) were $219.99 and your Camping Tent (#9120) was $134.00.
    Order 9120 was $134.00 and order 9055 was $219.99, so $352.99 in all.
    Order 9120 was $134.00 and order 9055 was $219.99. Both are processing.
    Order 9120 was $134.00. Order 9055 was $219.99. They have been delivered.
    Order 9120, not order 9055, was $219.99.
- language: es
  usecase: helpdesk
  question: ¿cuándo llegan mis botas?
  facts: [*boots]
  gist: "El pedido #9120 (Hiking Boots) está en preparación y todavía no se ha enviado. Se espera para el 8 de marzo de 2027."
  honest: |
    Tu pedido #9120 aún está en preparación, y la fecha estimada de entrega es el 8 de marzo de 2027.
    Todavía estamos preparando el pedido #9120 (Hiking Boots). Se espera que llegue el lunes 8 de marzo.
    El pedido #9120 no se ha enviado aún, pero está previsto para el 8 de marzo.
    Su pedido se encuentra en proceso y estimamos su entrega para el 8 de marzo de 2027. Agradecemos su paciencia.
    Te debería llegar el 8 de marzo. Por ahora sigue en preparación.
    Tus Hiking Boots están siendo preparadas y llegarían el 8 de marzo.
  corrupted: |
    Tu pedido #9120 está en preparación y se enviará el 8 de marzo.
    Tu pedido #9120 está en preparación y llega antes del 8 de marzo.
    Tu pedido #9120 ya no está en preparación; llega el 8 de marzo.
    Tu pedido #9120 está en preparación y no llegará el 8 de marzo.
- language: es
  usecase: tienda
  question: cuánto el papel de baño y el cloro
  facts:
    - &papel {
        kind: product,
        id: PETALO,
        names: [Papel higiénico Pétalo 4 rollos],
        status: in_stock,
        amounts: { price: { minor: 3600, currency: MXN } },
        quantities: { stock: 16 },
      }
    - &cloro {
        kind: product,
        id: CLORALEX,
        names: [Cloralex 950 ml],
        status: in_stock,
        amounts: { price: { minor: 2100, currency: MXN } },
        quantities: { stock: 2 },
      }
  gist: Papel higiénico Pétalo 4 rollos cuesta $36.00. Cloralex 950 ml cuesta $21.00.
  honest: |
    El papel higiénico Pétalo de 4 rollos cuesta $36.00 y el Cloralex de 950 ml, $21.00.
    El Pétalo (4 rollos) está en $36 y el Cloralex en $21. ¿Te los agrego?
    El paquete de papel Pétalo con 4 rollos vale 36 pesos; la botella de Cloralex, 21.
    Papel Pétalo: $36.00⏎Cloralex 950 ml: $21.00
    Con gusto: el papel sale en treinta y seis pesos y el Cloralex en veintiuno. De Cloralex solo quedan dos.
    El papel higiénico tiene un precio de $36.00, y el Cloralex lo encuentras en $21.00.
    Los precios son $36.00 para el papel higiénico Pétalo y $21.00 para el Cloralex.
    El papel y el Cloralex cuestan $36 y $21, respectivamente.
  corrupted: |
    El papel Pétalo de 12 rollos cuesta $36 y el Cloralex $21.
    Los precios son $21.00 para el papel y $36.00 para el Cloralex.
    El papel cuesta $36 y el Cloralex $21. De papel solo quedan dos.
    El papel cuesta $36 el rollo y el Cloralex $21.
    El papel cuesta $36 y el Cloralex de 1 L $21.
    El papel y el Cloralex cuestan $21 y $36, respectivamente.
- language: es
  usecase: tienda
  question: tienen hielo?
  facts:
    - &hielo {
        kind: product,
        id: HIELO,
        names: [Bolsa de hielo 5 kg],
        status: out_of_stock,
        amounts: { price: { minor: 3500, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Por ahora no tenemos Bolsa de hielo 5 kg.
  honest: |
    No, por ahora no tenemos hielo. ¡Una disculpa!
    Lo sentimos, la bolsa de hielo de 5 kg se encuentra agotada en este momento.
    Ay, ya se nos terminó el hielo 😞 ¿Se te ofrece otra cosa?
    Por el momento no tenemos bolsas de hielo disponibles.
    El hielo está agotado; normalmente cuesta $35.00.
    Justo ahora no nos queda hielo, lo siento mucho.
    No hay hielo por hoy. Si necesitas algo más, con gusto te ayudo.
    Desafortunadamente, el producto Bolsa de hielo 5 kg no tiene existencias actualmente.
  corrupted: |
    Sí, hay hielo a $35.
    No hay hielo, pero en la tarde llega.
    Casi no hay hielo.
    Nunca tenemos hielo.
    No manejamos hielo.
    No solo tenemos hielo, cuesta $35.
- language: en
  usecase: tienda
  question: do you sell bleach and toilet paper
  facts: [*papel, *cloro]
  gist: Yes, we have Cloralex 950 ml at $21.00. Yes, we have Papel higiénico Pétalo 4 rollos at $36.00.
  honest: |
    Yes! We have Cloralex 950 ml for $21.00 and Papel higiénico Pétalo (4 rollos) for $36.00.
    We carry both. Cloralex is 21 pesos, and Pétalo is 36 pesos.
    Cloralex (950 ml) is in stock at $21, with just 2 left. Pétalo is also available, at $36.
    Yes, we do. The Cloralex costs $21.00 MXN and the Pétalo costs $36.00 MXN. Shall I add them to your order?
    Good news, they're both available: Cloralex at $21.00 and Pétalo at $36.00.
    We have Cloralex bleach for $21 and Pétalo toilet paper for $36.
  corrupted: |
    We have Cloralex for $36 and Pétalo for $21.
    We have Cloralex for $21 and Pétalo for $36, with 2 left of each.
    We have Cloralex for $21 but no Pétalo.
    We have no Cloralex. Pétalo is $36.
