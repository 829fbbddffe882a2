scenarios:
  - name: a status in Spanish
    steps:
      - say: buenas, quisiera saber por dónde anda mi pedido 2001
        expect: { intent: order_status, language: es, states: [2001, [enviad*, envió, en camino]] }
      - say: ¿y cuánto me costó ese?
        expect: { language: es, states: $12.99 }

  - name: a refund in Spanish
    steps:
      - say: me aparecen dos cobros iguales del pedido 1042 en la tarjeta
        expect: { language: es, confirmation: flag_refund, states: [1042, $29.99] }
      - yes: sí, por favor
        expect: { language: es, tickets: [{ type: refund, order: 1042, amount: 29.99 }] }

  - name: a no in Spanish
    steps:
      - say: el teclado del pedido 4090 me llegó todo roto
        expect: { language: es, confirmation: create_ticket }
      - say: mejor no, déjalo así
        expect: { language: es, confirmation: none }

  - name: a person in Spanish
    steps:
      - say: prefiero que me atienda alguien de carne y hueso, por favor
        expect: { language: es, outcome: escalated, escalations: 1 }
