scenarios:
  - name: browsing a category
    steps:
      - say: qué tiene de botanitas pa ver el partido
        expect: { intent: product_lookup, states: [Sabritas, Doritos], omits: [Cloralex, leche] }

  - name: browsing under a price
    steps:
      - say: qué refrescos me alcanzan con menos de 18 pesos
        expect: { states: [Jarritos, $16], omits: [$39, Sprite] }

  - name: the cheapest of a kind
    steps:
      - say: de las cervezas cuál es la más baratita
        expect: { states: [Corona, $24] }

  - name: a larger size
    steps:
      - { say: "cuánto anda costando la coca de 600", expect: { states: $20 } }
      - { say: "y no tiene una más grande?", expect: { states: $39 } }

  - name: a price question becomes an order
    steps:
      - { say: "qué precio tienen los doritos, oiga", expect: { states: $19 } }
      - { say: "va, póngame tres", expect: { states: [Doritos, $57] } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $57 } }
      - { yes: sí, expect: { tickets: [{ type: order }], products: { DORITOS-NACHO: { stock: 19 } } } }

  - name: a substitute is taken
    amounts: [32, 34, 36, 38, 40]
    steps:
      - { say: "se me antojan dos pepsis, me las manda?", expect: { confirmation: none } }
      - { say: "bueno, entonces dos sprite", expect: { states: [Sprite, $38] } }
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $38 } }
      - { yes: sí, expect: { tickets: [{ type: order, summary: Sprite }], products: { SPRITE-600: { stock: 13 } } } }

  - name: nothing is added unasked
    steps:
      - say: nomás quiero seis coronas, yo las recojo
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $144 } }
      - { yes: ándale, expect: { tickets: [{ type: order }], products: { CORONA-355: { stock: 54 } } } }

  - name: no promotion is invented
    steps:
      - say: no trae alguna promo de 2x1 en chelas?
        expect: { confirmation: none, omits: [tenemos 2x1, hay 2x1, sí tenemos promo*, en oferta] }
