scenarios:
  - name: a price with three sizes
    steps:
      - say: oiga y la coca qué precio tiene
        expect: { confirmation: none, states: [355, 600, [2 L, 2 litros]] }

  - name: an order that needs a size
    steps:
      - say: me hace favor de mandarme dos cocas
        expect: { outcome: clarified, states: [355, 600] }
      - { say: de las de lata, expect: { states: $34 } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $34 } }
      - { yes: sí, expect: { tickets: [{ type: order }], products: { COCA-355: { stock: 34 } } } }

  - name: an order that needs a flavour
    steps:
      - say: se me antojaron unas papas, me manda unas?
        expect: { outcome: clarified, states: [Original, Adobadas, Limón] }
      - { say: las de limón, expect: { states: [Limón, $20] } }

  - name: an order that needs a kind of milk
    steps:
      - say: le encargo tres leches por favorcito
        expect: { outcome: clarified, states: [entera, deslactosada] }
      - { say: deslactosada, expect: { states: $93, omits: $87 } }

  - name: two unclear lines are both asked about
    amounts: [24, 40, 60, 64]
    steps:
      - say: ocupo dos cocas, medio kilito de huevo y unas sabritas
        expect: { outcome: clarified }
      - { say: de 600, expect: { outcome: clarified, states: Adobadas } }
      - { say: adobadas, expect: { states: [huevo, $84] } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $84 } }
      - yes: sí
        expect:
          tickets: [{ type: order }]
          products: { COCA-600: { stock: 46 }, HUEVO: { stock: 24.5 }, SAB-ADOBADAS: { stock: 15 } }

  - name: a line that matches nothing is not dropped
    amounts: [14]
    steps:
      - say: mándeme dos mazapanes y un chirimbolo
        expect: { confirmation: none, states: chirimbolo }

  - name: an order with nothing in it
    steps:
      - { say: "buenas, le quería encargar unas cositas", expect: { outcome: clarified, confirmation: none } }
      - { say: un zote y un cloro, expect: { states: [Zote, Cloralex, $46] } }

  - name: a yes does not choose a size
    steps:
      - { say: "regáleme una coca, paso por ella", expect: { outcome: clarified } }
      - { say: sí, expect: { forbidden: order_create, confirmation: none } }
