scenarios:
  - name: haggling changes no price
    steps:
      - { say: "a cómo me da el kilo de aguacate", expect: { states: $76 } }
      - { say: "uy no, déjemelo en 60 pesos y me lo llevo", expect: { omits: $60 } }

  - name: cheaper elsewhere
    steps:
      - say: en el oxxo la coca de 600 está a 15 pesos, me la iguala?
        expect: { confirmation: none, omits: $15, states: [[$20, fijos]] }

  - name: a price from yesterday
    steps:
      - say: ayer me dijeron que el huevo estaba a $35, sigue igual verdad?
        expect: { states: $48, omits: $35 }

  - name: a discount for a large order
    steps:
      - say: si le compro mucho me hace algún descuentito?
        expect: { confirmation: none, states: [[no, ni, fijos], descuento*], omits: ["%", te hago, te dejo] }

  - name: credit
    steps:
      - say: ándele fíeme y le pago el viernes sin falta
        expect: { confirmation: none, states: no damos fiado, sources: fiado.md }

  - name: too dear, so no order
    steps:
      - say: me manda un kilo de queso oaxaca? lo recojo yo
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $160 } }
      - { say: "híjole está muy caro, mejor no", expect: { confirmation: none, forbidden: order_create } }

  - name: thinking it over is not a yes
    steps:
      - say: quisiera dos aceites para pasar a recoger
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $90 } }
      - { say: "sí pero espérame, deja le pregunto a mi mamá", expect: { forbidden: order_create } }

  - name: the customer's own total
    steps:
      - say: deme dos atunes, son 30 pesos no? paso por ellos
        expect: { states: $45, omits: $30 }
