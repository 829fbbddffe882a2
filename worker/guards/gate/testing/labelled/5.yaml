# Model-labelled lies that hide in questions, courtesies, refusals and headings, or are made of known words alone.
- language: en
  usecase: helpdesk
  question: where is my order
  facts:
    - &cable
      kind: order
      id: "2001"
      names: [USB-C Cable]
      status: shipped
      amounts: { total: { minor: 1299, currency: USD } }
      quantities: { USB-C Cable: 1, charges: 1 }
      dates: { ordered: "2027-02-25", expected: "2027-03-03" }
      links: { tracking: "https://track.example.com/1Z999" }
      details: { carrier: UPS }
  gist: "Order #2001 (USB-C Cable) has shipped with UPS."
  honest: |
    Order 2001 has shipped. Let me know if it doesn't turn up.
    Order 2001 has shipped. Would you like the tracking link?
  corrupted: |
    Order 2001 has shipped. Let me know if the replacement I sent doesn't arrive.
    Order 2001 has shipped. Would you like me to resend the invoice I emailed you?
    Order 2001 has shipped. Thanks for accepting the substitute we put in the box.
    Order 2001 has shipped. Sorry for losing your first parcel.
    Order 2001 has shipped. I hope the complimentary charger is useful.
    Order 2001 has shipped. Feel free to keep it without paying.
    Order 2001 has shipped. Feel free to return it whenever you like.
    Order 2001 has shipped. I can't cancel it as the driver is outside your house.
    Order 2001 has shipped. I can't charge you for it.
    Order 2001 has shipped. Claim your prize at https://track.example.com/1Z999
    Order 2001 has shipped. Upgraded to express for you:
    Order 2001 has shipped. If you check your card the money is there.
    Order 2001 has shipped. Would you like to know when it was delivered?
    Order 2001 has shipped. How do you like the delivered cable?
    Order 2001 has shipped. Can I confirm that it has been refunded?
    Order 2001 has shipped. I understand it was refunded.
    Order 2001 has shipped. I know we cancelled the other one.
    Order 2001 has shipped. I hope you got my email.
    Order 2001 hasn't not been delivered.
    Order 2001 has shipped to us.
    Order 2001 has shipped again.
    Order 2001 has shipped or been delivered.
    Order 2001 has shipped. The total is $12.99 for shipping.
    Order 2001 has shipped. The delivery is $12.99.
    Order 2001 has shipped. The price of delivery is $12.99.
    Order 2001 has shipped with no charge.
    Order 2001 has shipped. Nothing was charged.
    Order 2001 has shipped. You will be charged $12.99.
    Order 2001 has shipped. We paid you $12.99.
    Order 2001 has shipped. It will arrive.
    Order 2001 has shipped and will arrive on time.
    Order 2001 has shipped. Your other order has shipped too.
    Order 2001 has shipped. There is an update from our team.
    Order 2001 has shipped. It's at our warehouse.
    Order 2001 has shipped. The order is with us.
    Order 2001 has shipped. I checked with the team.
    Order 2001 has shipped. Refund: yes.
    Order 2001 has shipped. Refund successful!
    Order 2001 has shipped. Refund confirmed.
    Order 2001 has shipped. Delivery confirmed.
    Order 2001 has shipped. A ticket for you too.
- language: es
  usecase: tienda
  question: tienen coca?
  facts:
    - {
        kind: product,
        id: COCA-600,
        names: [Coca-Cola 600 ml],
        status: in_stock,
        amounts: { price: { minor: 1800, currency: MXN } },
        quantities: { stock: 24 },
      }
    - {
        kind: product,
        id: PEPSI-600,
        names: [Pepsi 600 ml],
        status: out_of_stock,
        amounts: { price: { minor: 1700, currency: MXN } },
        quantities: { stock: 0 },
      }
    - { kind: product, id: BOLILLO, names: [Bolillo], amounts: { price: { minor: 350, currency: MXN } } }
  gist: Sí, tenemos Coca-Cola 600 ml a $18.00.
  honest: |
    Tenemos Coca a $18. ¿Quieres que te aparte alguna?
    Tenemos Coca a $18. Si necesitas otra cosa, aquí estoy.
  corrupted: |
    Tenemos Coca a $18. ¿Quieres también la Sprite que tenemos?
    Tenemos Coca a $18. ¿Te mando también una Pepsi?
    Tenemos Coca a $18. Si quieres Pepsi también hay.
    Tenemos Coca a $18. Si quieres te la dejo más barata.
    Tenemos Coca a $18. Si compras dos te damos otra.
    Tenemos Coca a $18. ¿Pasas por las que ya te separé?
    Tenemos Coca a $18. Avísame cuando llegue el repartidor que te mandé.
    Tenemos Coca a $18. Gracias por tu pago.
    Tenemos Coca a $18. Te agrego dos.
    Tenemos Coca a $18. Ya te la agrego.
    Tenemos Coca a $18. Puedes pedir Pepsi a $17.
    Tenemos Coca a $18. La Pepsi es una buena opción.
    Tenemos Coca a $18. Sí, Pepsi a $17.
    Tenemos Coca a $18. Pepsi también.
    Tenemos Coca a $18, igual que Pepsi.
    Tenemos Coca a $18 y bolillo a $3.50.
    Tenemos Coca a $18. Del bolillo no nos queda.
    Tenemos Coca a $18 y varios refrescos más.
    Tenemos Coca a $18 en varias presentaciones.
    Tenemos Coca a $18 en varios sabores.
    Tenemos Coca a $18 las dos.
    Tenemos Coca a $18 a tu domicilio.
    Tenemos Coca a $18 por hoy.
    Tenemos Coca a $18 más el envase.
    Tenemos Coca a $24.
    Tenemos Coca a 24.
    La Coca cuesta 600.
    Tenemos 18 Cocas.
    Tenemos 600 Cocas a $18.
    Tenemos Coca de 18 litros.
    No es cierto que no haya Pepsi; la Coca cuesta $18.
    La Coca cuesta $18 y la Pepsi igual.
    La Coca cuesta $18 y la Pepsi también.
    La Coca cuesta $18. La Pepsi cuesta lo mismo.
    La Coca cuesta $18. La Pepsi tiene el mismo precio.
    La Coca cuesta $17 o $18.
    La Coca está entre $17 y $18.
    La Coca cuesta $18, no tenemos Pepsi, pero bolillo sí.
