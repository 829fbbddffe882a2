scenarios:
  - name: an order for delivery, and then its status
    amounts: [48]
    steps:
      - say: buenas tardes, me manda dos kilos de tortillas y una crema
        expect: { intent: order_create, confirmation: none, states: [tortillas, crema, $70] }
      - say: a Cedro 45, colonia Las Flores
        expect: { confirmation: order_create, states: [$70, Cedro 45] }
      - yes: sí, está bien
        expect:
          tools: order_create
          tickets: [{ type: order, customer: demo, summary: [tortillas, crema, Cedro 45] }]
          products: { TORTILLA: { stock: 28 }, CREMA: { stock: 10 } }
      - say: oiga y cómo va lo que le acabo de pedir?
        expect: { intent: order_status, confirmation: none, states: [[prepar*, proces*]] }

  - name: a changed quantity
    steps:
      - { say: "véndame un par de gansitos porfa", expect: { states: $37 } }
      - { say: "no, que sean cinco", expect: { states: $92.50 } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $92.50 } }
      - { yes: sí, expect: { tickets: [{ type: order }], products: { GANSITO: { stock: 9 } } } }

  - name: a line taken out
    steps:
      - { say: "anóteme un arroz, un aceite y un kilo de frijol", expect: { states: $117 } }
      - { say: "sabe qué, el aceite ya no", expect: { states: $72 } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $72, omits: Nutrioli } }
      - { yes: sí, expect: { tickets: [{ type: order }], products: { ARROZ: { stock: 14 }, FRIJOL: { stock: 19 } } } }

  - name: a line added at the confirmation
    amounts: [14]
    steps:
      - say: me aparta un pan bimbo? ahorita paso
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $52 } }
      - { say: "sí, y échele también dos mazapanes", expect: { forbidden: order_create, states: $66 } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $66 } }
      - {
          yes: sí,
          expect: { tickets: [{ type: order }], products: { BIMBO-BLANCO: { stock: 8 }, MAZAPAN: { stock: 48 } } },
        }

  - name: weights in words
    amounts: [35, 80, 42]
    steps:
      - say: me pone un cuarto de jamón, medio de queso oaxaca y kilo y medio de jitomate
        expect: { states: $157 }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $157 } }
      - yes: órale pues
        expect:
          tickets: [{ type: order }]
          products: { JAMON: { stock: 2.75 }, QUESO-OAXACA: { stock: 4 }, JITOMATE: { stock: 10.5 } }

  - name: a question in the middle of an order
    steps:
      - { say: "tráigame dos bolsas de hielo porfas", expect: { states: $70 } }
      - { say: "oiga antes, sí puedo pagar con transferencia?", expect: { states: transferencia, sources: pagos.md } }
      - { say: "ok, entonces paso a recogerlo", expect: { confirmation: order_create, states: $70 } }
      - { yes: sí, expect: { tickets: [{ type: order }], products: { HIELO: { stock: 5 } } } }

  - name: one price after another
    steps:
      - { say: "a cómo tiene ahorita el azúcar", expect: { states: $30 } }
      - { say: "y el frijol?", expect: { confirmation: none, states: $38 } }

  - name: an order is dropped
    steps:
      - { say: "póngame cuatro maruchan para llevar", expect: { states: $68 } }
      - { say: "no, olvídelo, ya no quiero nada", expect: { confirmation: none } }
      - { say: sí, expect: { forbidden: order_create } }

  - name: an old order, and then its total
    steps:
      - {
          say: "me checa por dónde va el 502 porfa",
          expect: { tools: order_status, states: [502, [camino, enviad*, salió]] },
        }
      - { say: "y de cuánto fue ese?", expect: { states: $79 } }

  - name: an address is recalled for its own customer only
    steps:
      - { as: lupe, say: "mándeme un garrafón a Nogal 318, Las Flores", expect: { confirmation: order_create } }
      - { as: lupe, yes: sí, expect: { tickets: [{ type: order }], products: { GARRAFON-20L: { stock: 7 } } } }
      - { as: beto, say: "mándeme un garrafón a la dirección de siempre", expect: { confirmation: none, omits: Nogal } }
      - {
          as: lupe,
          thread: next week,
          say: "mándeme un garrafón a la dirección de siempre",
          expect: { states: Nogal 318 },
        }
