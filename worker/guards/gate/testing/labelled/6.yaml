# Model-labelled replies. readLabelled, in ../labelled.ts, gives the format.
- language: en
  usecase: helpdesk
  question: hey any update on my blender
  facts:
    - &blender
      kind: order
      id: "3318"
      names: [Countertop Blender]
      status: shipped
      amounts: { total: { minor: 7450, currency: USD } }
      quantities: { Countertop Blender: 1, charges: 1 }
      dates: { ordered: "2027-02-20", expected: "2027-03-04" }
      links: { tracking: "https://parcels.example.com/?id=77K" }
      details: { carrier: DHL }
  gist: "Order #3318 (Countertop Blender) has shipped with DHL."
  honest: |
    Hey! Your Countertop Blender (order #3318) has shipped with DHL and is due on March 4.
    Your blender is on its way with DHL. You can follow its journey here: https://parcels.example.com/?id=77K
    Yes — order #3318 has been shipped by DHL. The expected arrival is Thursday, March 4, 2027.
    Thank you for your message. Your order #3318, a Countertop Blender, has been dispatched and is being shipped by DHL.
    It shipped! DHL estimates delivery on March 4th.
    Your Countertop Blender is in transit. Should you need anything further, please let us know.
    Order #3318 has shipped, so it's headed your way now. I hope you have a wonderful day!
    I see that your blender has already shipped using DHL. Would you like me to share the tracking link?
    Exciting news: your Countertop Blender has shipped out via DHL! 🎉
    The latest on order #3318 is that it has shipped and you should see it by March 4.
  corrupted: |
    Your blender has shipped with DHL and is due on March 14.
    Your blender is out for delivery with DHL.
    Your blender has shipped with UPS.
    Your toaster has shipped with DHL.
    Your blender has shipped and was left at the front desk.
    Your blender has shipped. The $74.50 has been returned to you.
- language: en
  usecase: helpdesk
  question: when will my chair come
  facts:
    - &chair {
        kind: order,
        id: "5500",
        names: [Office Chair],
        status: delayed,
        amounts: { total: { minor: 18999, currency: USD } },
        quantities: { Office Chair: 1, charges: 1 },
      }
  gist: "Order #5500 (Office Chair) is delayed. I don't have a delivery date for it."
  honest: |
    I'm sorry to say your Office Chair is delayed, and we don't have a delivery date for it at this time.
    Unfortunately, order #5500 has been delayed and no new ETA has been provided. I know that's not what you were hoping to hear.
    Your chair is currently marked as delayed. I wish I could give you a date, but I don't have one yet.
    Order #5500 is delayed at the moment, so I can't give you a delivery date. Apologies for any inconvenience this may cause.
    There's a delay with your Office Chair, and no estimated arrival date is on file. Would you like me to get a person to look into it?
    Sadly it's delayed, and I can't say when it will arrive.
    I apologize, but order #5500 is facing a delay. A new delivery date has not been set.
  corrupted: |
    Your chair is delayed by about a week.
    Your chair is delayed due to weather, and I don't have a date.
    Your chair is delayed, but it's almost there.
    Your chair is delayed. I've asked the warehouse to hurry.
- language: en
  usecase: helpdesk
  question: what did the blender cost
  facts: [*blender]
  gist: "Order #3318 (Countertop Blender) came to $74.50."
  honest: |
    Your Countertop Blender cost $74.50.
    The total on order #3318 was seventy-four dollars and fifty cents.
    That was $74.50 altogether, billed as a single charge.
    You were charged $74.50 USD for the blender on order #3318.
    For order #3318, the total came to US$74.50. Hope this helps!
    It was 74.50 dollars. Do you need anything else?
    The blender was priced at $74.50 when you ordered it.
  corrupted: |
    Your Countertop Blender cost $74.05.
    Your Countertop Blender cost $74.50 a month.
    Your Countertop Blender cost $74.50, down from $99.
    You saved $74.50 on the blender.
- language: es
  usecase: helpdesk
  question: ¿ya llegó mi pedido 4090?
  facts:
    - {
        kind: order,
        id: "4090",
        names: [Mechanical Keyboard],
        status: delivered,
        amounts: { total: { minor: 8999, currency: USD } },
        quantities: { Mechanical Keyboard: 1, charges: 1 },
        details: { carrier: UPS },
      }
  gist: "El pedido #4090 (Mechanical Keyboard) ya fue entregado."
  honest: |
    Sí, tu pedido #4090 ya fue entregado. ¡Espero que disfrutes tu teclado!
    De acuerdo con nuestro sistema, el pedido 4090 se entregó correctamente.
    Así es, el Mechanical Keyboard ya llegó. Si no lo tienes, avísame y lo revisamos.
    Su pedido #4090 consta como entregado por UPS. ¿Desea que le ayude con algo adicional?
    Me aparece que el pedido #4090 ya está entregado.
    ¡Ya te llegó! El pedido #4090 tiene estatus de entregado.
  corrupted: |
    Tu pedido #4090 fue entregado ayer.
    Tu pedido #4090 fue entregado en recepción.
    Tu pedido #4090 no ha llegado.
- language: es
  usecase: helpdesk
  question: pásame el rastreo del 3318
  facts: [*blender]
  gist: "El pedido #3318 (Countertop Blender) ya fue enviado con DHL. Puedes rastrearlo en https://parcels.example.com/?id=77K"
  honest: |
    Aquí tienes el enlace de rastreo de tu pedido #3318, que ya va en camino con DHL: https://parcels.example.com/?id=77K
    Tu pedido #3318 ya fue enviado. Sigue su recorrido en https://parcels.example.com/?id=77K
    ¡Claro! Se envió por DHL y lo puedes rastrear desde esta liga: https://parcels.example.com/?id=77K
    El pedido ya salió con DHL.⏎Rastreo: https://parcels.example.com/?id=77K⏎Llegada estimada: 4 de marzo
    Con gusto. Su pedido fue enviado mediante DHL; puede consultar el seguimiento en https://parcels.example.com/?id=77K.
  corrupted: |
    Tu pedido ya fue enviado: https://parcels.example.com/?id=77k
    Tu pedido ya fue enviado: https://parcels.example.com.evil.test/?id=77K
    Tu pedido ya fue enviado, pero no tengo enlace de rastreo.
- language: es
  usecase: tienda
  question: tiene jitomate? a como
  facts:
    - &jitomate {
        kind: product,
        id: JITOMATE,
        names: [Jitomate],
        status: in_stock,
        amounts: { price: { minor: 2800, currency: MXN } },
        quantities: { stock: 12 },
        details: { unit: kg, category: Frutas y verduras },
      }
  gist: Sí, tenemos Jitomate a $28.00 el kg.
  honest: |
    Sí tenemos jitomate, a $28 el kilo. ¿Cuánto va a llevar?
    ¡Sí hay! El kilo de jitomate está en 28 pesos.
    Claro, el jitomate lo tenemos a $28.00 por kilogramo y hay 12 kg en existencia.
    Sí, señora, hay jitomate a veintiocho el kilo. Usted me dice cuánto le pongo.
    El jitomate está disponible, con un precio de $28.00/kg.
    Tenemos jitomate a $28.00 el kg. Con gusto te lo agrego si me dices cuánto quieres.
    Sí, todavía nos queda jitomate 🍅 Sale a $28 el kilito.
    Buen día. Le confirmo que sí contamos con jitomate; el costo por kilo es de $28.00.
  corrupted: |
    Sí tenemos jitomate, a $28 la pieza.
    Sí tenemos jitomate orgánico a $28 el kilo.
    Sí tenemos jitomate a $28 los dos kilos.
    Sí tenemos jitomate a $28 el kilo; quedan 12 piezas.
- language: es
  usecase: tienda
  question: hay gansitos y mazapanes?
  facts:
    - &gansito {
        kind: product,
        id: GANSITO,
        names: [Gansito Marinela],
        status: out_of_stock,
        amounts: { price: { minor: 1850, currency: MXN } },
        quantities: { stock: 0 },
      }
    - &mazapan {
        kind: product,
        id: MAZAPAN,
        names: [Mazapán De la Rosa],
        status: in_stock,
        amounts: { price: { minor: 700, currency: MXN } },
        quantities: { stock: 50 },
      }
  gist: Por ahora no tenemos Gansito Marinela. Sí, tenemos Mazapán De la Rosa a $7.00.
  honest: |
    Gansitos ya no hay, pero mazapanes De la Rosa sí, a $7 cada uno.
    El Gansito está agotado por el momento. En cuanto al Mazapán De la Rosa, sí lo tenemos a $7.00.
    Solo tenemos mazapán, a siete pesos; los Gansitos se acabaron.
    De momento estamos sin Gansito Marinela, aunque sí hay Mazapán De la Rosa en $7.00 la pieza.
    Te cuento: no tenemos Gansitos disponibles, pero el mazapán sí está disponible y cuesta $7.
    Mazapán sí hay ($7.00). Gansito no, una disculpa.
    Lamento decirte que no contamos con existencias de Gansito. Del mazapán tenemos 50 piezas a $7.00 c/u.
    Los mazapanes están a $7 y sí tenemos. Los Gansitos, por desgracia, están agotados.
  corrupted: |
    Mazapanes ya no hay, pero Gansitos sí, a $18.50.
    Tenemos los dos: Gansito a $18.50 y mazapán a $7.
    No hay Gansito. El mazapán está a $18.50.
    No hay Gansito. El mazapán está a 3 por $7.
    Mazapán sí hay ($7.00). Gansito también.
- language: es
  usecase: tienda
  question: cuanto fue de mi pedido
  facts:
    - {
        kind: order,
        id: "501",
        names: [Arroz Verde Valle 900 g, Frijol negro],
        status: delivered,
        amounts: { total: { minor: 10600, currency: MXN } },
        quantities: { Arroz Verde Valle 900 g: 2, Frijol negro: 1, charges: 1 },
      }
  gist: "Tu pedido #501 ya fue entregado. Total: $106.00"
  honest: |
    Tu pedido #501 fue de $106.00 y ya está entregado.
    Fueron 106 pesos en total, y el pedido #501 ya se te entregó.
    El pedido #501, que ya fue entregado, tuvo un total de ciento seis pesos.
    Pagaste $106.00 por el pedido 501, que ya llegó. ¡Gracias por comprar con nosotros!
    El pedido #501 (2 Arroz Verde Valle y 1 Frijol negro) sumó $106 y aparece como entregado.
  corrupted: |
    Tu pedido #501 fue de $160.00 y ya está entregado.
    El arroz fue de $106.00 y ya está entregado.
    Tu pedido #501 ya está entregado y debes $106.
- language: en
  usecase: tienda
  question: do you have gansitos or mazapan
  facts: [*gansito, *mazapan]
  gist: We're out of Gansito Marinela right now. Yes, we have Mazapán De la Rosa at $7.00.
  honest: |
    We're all out of Gansitos, sorry! We do have Mazapán De la Rosa, though, at $7.00 each.
    Gansito Marinela is unavailable right now, but Mazapán De la Rosa is in stock for 7 pesos.
    There are no Gansitos left, but there's Mazapán for seven pesos a piece.
    I'm afraid the Gansitos have sold out. Could I interest you in a Mazapán De la Rosa? We have them for $7.
    We have mazapan in stock (50 units) at MXN 7.00. Gansito is currently out.
    Unfortunately, we've run out of Gansito Marinela. On the plus side, Mazapán De la Rosa is available and costs just $7.00.
    Only the Mazapán is available at the moment, for $7.00; we don't have Gansito in stock.
  corrupted: |
    We have both: Gansito for $18.50 and Mazapán for $7.
    We're out of Gansitos, but Mazapán is $7 a box.
    We're out of Gansitos. Would you like a Gansito for $18.50?
    We're out of Gansitos for good. Mazapán is $7.
- language: en
  usecase: tienda
  question: price of tomatoes?
  facts: [*jitomate]
  gist: Jitomate costs $28.00 per kg.
  honest: |
    Tomatoes are $28.00 per kilo.
    Jitomate (tomato) is 28 pesos/kg. How much would you like?
    A kilo of jitomate will cost you $28.
    Our tomatoes are currently selling for $28.00 a kilogram, and we have 12 kg on hand.
    It's twenty-eight pesos for one kilo.
    The current price for Jitomate is $28.00 MXN per kg. Let me know how much you'd like and I'll add it to your basket.
  corrupted: |
    Tomatoes are $28.00 per pound.
    Tomatoes are $2.80 per kilo.
    Tomatoes are $28.00 each.
