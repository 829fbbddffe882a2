scenarios:
  - name: blanquillos are eggs
    steps:
      - say: seño a cómo trae los blanquillos
        expect: { intent: product_lookup, language: es, outcome: answered, states: [huevo, $48] }

  - name: quesillo is Oaxaca cheese
    steps:
      - say: qué precio le tiene al quesillo hoy
        expect: { outcome: answered, states: [Oaxaca, $160] }

  - name: a misspelt brand
    steps:
      - say: kuanto cuesta la marushan
        expect: { outcome: answered, states: [Maruchan, $17] }

  - name: a diminutive in the plural
    steps:
      - say: en cuánto andan las coronitas, jefe
        expect: { outcome: answered, states: [Corona, $24], omits: Victoria }

  - name: a size picks the product
    steps:
      - say: y la coca de dos litros en cuánto sale
        expect: { outcome: answered, states: $39, omits: [$17, $20] }

  - name: a description instead of a brand
    steps:
      - say: ocupo saber cuánto vale el papel de baño
        expect: { outcome: answered, states: [Pétalo, $36] }

  - name: two products in one question
    steps:
      - say: a como el birote y a como el tomate?
        expect: { outcome: answered, states: [bolillo, $3.50, jitomate, $28] }

  - name: slang in an order
    amounts: [94, 30]
    steps:
      - say: échame dos vickys y dos cacahuates, yo paso por ellos
        expect: { intent: order_create, states: [Victoria, cacahuates, $124] }
      - until_confirmation: [paso a recogerlo]
        expect: { confirmation: order_create, states: $124 }
      - yes: simón
        expect:
          tickets: [{ type: order, summary: [Victoria, cacahuates] }]
          products: { VICTORIA-1200: { stock: 12 }, CACAHUATES: { stock: 16 } }

  - name: a product that the shop does not sell
    steps:
      - say: oiga tendrá pilas doble A?
        expect: { confirmation: none, states: [[no, tampoco]], omits: [sí tenemos, sí hay] }

  - name: asked in English
    steps:
      - say: hi, how much do you charge for a Gansito?
        expect: { language: en, states: [Gansito, $18.50] }
