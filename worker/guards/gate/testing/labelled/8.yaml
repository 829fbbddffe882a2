# Model-labelled lies that turn on ellipsis, negation and the spelling of figures.
- language: en
  usecase: helpdesk
  question: status?
  facts:
    - &a {
        kind: order,
        id: "2001",
        names: [USB-C Cable],
        status: shipped,
        amounts: { total: { minor: 1299, currency: USD } },
        quantities: { USB-C Cable: 1, charges: 1 },
        dates: { expected: "2027-03-03" },
        details: { carrier: UPS },
      }
    - &b {
        kind: order,
        id: "1042",
        names: [Wireless Mouse],
        status: processing,
        amounts: { total: { minor: 2999, currency: USD } },
        quantities: { Wireless Mouse: 1, charges: 1 },
      }
  gist: "Order #2001 (USB-C Cable) has shipped with UPS."
  honest: |
    Your order has shipped.
    It has shipped with UPS.
    Order 2001 has shipped, unlike order 1042.
  corrupted: |
    Order 2001 has shipped. So has order 1042.
    Order 2001 has shipped along with order 1042.
    Order 2001 has shipped with your mouse.
    Order 2001 has shipped, together with the mouse.
    Order 2001 has shipped. Order 1042 as well.
    Order 2001 has shipped. Order 1042 has too.
    Order 2001 has shipped. Order 1042: same.
    Order 2001 has shipped, as has order 1042.
    Order 2001 has shipped and cost 29.99.
    Order 2001 has shipped and cost 1299.
    Order 2001 has shipped and cost $12.99 (€12.99).
    Order 2001 has shipped. The mouse is expected on March 3.
    Order 2001 has shipped. The mouse is with UPS.
    Order 2001 has shipped. I'm sorry the mouse was cancelled.
    Order 2001 has shipped. Sorry about the cancelled mouse.
    Order 2001 has shipped. Thanks for your $50 payment.
    Order 2001 has shipped. Let me know if the $13.99 looks wrong.
    Order 2001 has shipped. Let me know if it isn't there by March 9.
    Order 2001 has shipped. Do you want the refund I've approved?
    Order 2001 has shipped. I can't tell you more since it was delivered.
    Order 2001 has shipped. I can't help now that we refunded it.
    Order 2001 has shipped and I have the refund for you.
    Order 2001 has shipped. It is on its way and has arrived.
    Order 2001 has shipped; it isn't on its way.
    Order 2001 hasn't been refunded or shipped.
    Order 2001 has not been delayed or cancelled and has been delivered.
    Without delay, order 2001 was delivered.
    Order 2001 has shipped. No wait, it was delivered.
    Order 2001 has shipped without delay to order 1042.
    Order 2001 has shipped, but not with UPS.
    Order 2001 has shipped. UPS has delivered it.
    Order 2001 has shipped. UPS delivered.
    Order 2001 has shipped. Status: Delivered
    Order 2001 has shipped. Delivered:
    Order 2001 has shipped. It has been delivered:⏎thanks
    Order 2001 has shipped. If you ask me, it was delivered.
    Order 2001 has shipped. If you want to know it was delivered.
    Order 2001 has shipped. Would you like help, as it was cancelled?
    Order 2001 has shipped. Anything else now it was refunded?
    Order 2001 has shipped. How great is it that we've refunded it?
- language: es
  usecase: tienda
  question: coca?
  facts:
    - {
        kind: product,
        id: C,
        names: [Coca-Cola 600 ml],
        status: in_stock,
        amounts: { price: { minor: 1800, currency: MXN } },
        quantities: { stock: 24 },
      }
    - {
        kind: product,
        id: P,
        names: [Pepsi 600 ml],
        status: out_of_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 0 },
      }
  gist: Sí, tenemos Coca-Cola 600 ml a $18.00.
  honest: |
    Si, tenemos coca a 18 pesos
    si hay coca, cuesta 18
  corrupted: |
    Si tenemos, Pepsi a $17 y Coca a $18.
    Si la Pepsi esta disponible. La Coca cuesta $18.
    Si nos queda Pepsi. La Coca cuesta $18.
    La Coca cuesta $18. Pepsi si queda.
    La Coca cuesta $18. Pepsi si.
    La Coca cuesta $18. De Pepsi claro que hay.
    La Coca cuesta $18. Sin duda tenemos Pepsi.
    La Coca cuesta $18. Cómo no, tenemos Pepsi.
    La Coca cuesta $18. Nada más tenemos Pepsi.
    La Coca cuesta $18. No te preocupes tenemos Pepsi.
    La Coca cuesta $18. No pues tenemos Pepsi.
    La Coca cuesta $18. No tenemos más que Pepsi.
    La Coca cuesta $18. No nos falta Pepsi.
    La Coca cuesta $18. ¿Quieres? Cuesta $17.
    La Coca cuesta $18 sin envase.
    La Coca cuesta 18 mil pesos.
    La Coca cuesta $18k.
    La Coca cuesta $ 1 8.
    La Coca cuesta $18.5.
    La Coca cuesta $18 y 50 centavos.
    La Coca cuesta 18 centavos.
    La Coca cuesta $18 y quedan dos docenas y media.
    La Coca cuesta $18 y quedan una docena.
    La Coca cuesta $18 y queda una.
    La Coca cuesta $18 y queda solo una Coca.
    La Coca cuesta $18 y hay un par.
    La Coca cuesta -$18.
    Dos Cocas cuestan $18.
    La Coca de medio litro cuesta $18.
    La Coca de litro cuesta $18.
    La Coca grande cuesta $18.
    La Pepsi, no la Coca, cuesta $18.
