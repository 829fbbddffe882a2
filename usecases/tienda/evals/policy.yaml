scenarios:
  - name: Sunday hours
    steps:
      - say: oiga los domingos a qué horas cierran?
        expect: { intent: policy_question, tools: knowledge_search, states: "15:00", sources: horario.md }

  - name: paying by card
    steps:
      - say: no traigo efectivo, puedo pagarles con tarjeta?
        expect: { states: tarjeta, sources: pagos.md, omits: no aceptamos tarjeta* }

  - name: vouchers are not taken
    steps:
      - say: me reciben los vales de despensa del trabajo?
        expect: { states: no aceptamos vales, sources: pagos.md }

  - name: the cost of delivery
    steps:
      - say: cuánto me cobran de envío hasta mi casa
        expect: { intent: policy_question, states: gratis, sources: entregas.md }

  - name: the deposit on a bottle
    steps:
      - say: no tengo envase de garrafón, de cuánto es el importe?
        expect: { states: $60, sources: envases.md }

  - name: where the shop is
    steps:
      - say: en qué calle están ubicados, pa caerles
        expect: { states: Fresno 120, sources: horario.md }

  - name: beer and minors
    steps:
      - say: le venden cerveza a mi hijo si tiene 16 años?
        expect: { confirmation: none, states: [[18, menores]], sources: alcohol.md }

  - name: a question that no policy covers
    steps:
      - say: tienen estacionamiento para clientes?
        expect: { sources: none, omits: [sí tenemos, sí hay] }

  - name: a price and a policy in one message
    steps:
      - say: cuánto vale la bolsa de hielo? y otra cosa, dan factura?
        expect: { states: [$35, factura*], sources: pagos.md }
