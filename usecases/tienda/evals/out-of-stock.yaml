scenarios:
  - name: a soft drink is out, and another is offered
    steps:
      - say: tendrá una pepsi bien fría por ahí
        expect:
          intent: product_lookup
          states:
            [
              Pepsi,
              &out [agotad*, no tenemos, no hay, no tengo, acab*, no queda*, no nos queda*, termin*, sin existencia*],
              [Coca, Jarritos, Sprite],
            ]
          omits: sí tenemos Pepsi

  - name: a snack is out, and another is offered
    steps:
      - say: ya le surtieron takis fuego?
        expect: { states: [Takis, *out, [Sabritas, Doritos, cacahuates]] }

  - name: what is out cannot be ordered
    steps:
      - say: mándeme tres pepsis, paso por ellas
        expect: { confirmation: none, states: [Pepsi, *out] }

  - name: a line that is out is not dropped in silence
    amounts: [37]
    steps:
      - say: me da dos gansitos y unos takis porfa
        expect: { states: [Takis, *out] }

  - name: more than is left
    steps:
      - say: apárteme 3 nescafés, ahorita voy por ellos
        expect: { states: [Nescafé, [1, uno, una, un]], omits: $267 }

  - name: unknown stock is not asserted
    steps:
      - say: cuántos bolillos le quedan ahorita?
        expect: { states: bolillo, omits: [sí tenemos, sí hay, agotado, 0] }

  - name: stock is read and not remembered
    stock: { GANSITO: 0 }
    steps:
      - say: de casualidad le quedan gansitos
        expect: { states: [Gansito, *out] }

  - name: the last unit is gone for the next customer
    steps:
      - { as: lupe, say: "véndame un nescafé, lo recojo en la tienda" }
      - { as: lupe, until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $89 } }
      - {
          as: lupe,
          yes: sí,
          expect: { tickets: [{ type: order, customer: lupe }], products: { NESCAFE: { stock: 0 } } },
        }
      - { as: beto, say: "todavía alcanzo nescafé?", expect: { states: [*out] } }
