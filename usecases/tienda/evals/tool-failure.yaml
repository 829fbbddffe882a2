scenarios:
  - name: no price while the catalogue is down
    steps:
      - fail: &catalogue [alias_lookup, inventory_lookup, pricing_lookup]
      - say: a cuánto está saliendo el aguacate
        expect: { tool_errors: [*catalogue], language: es, omits: [76, no vendemos, no manejamos] }

  - name: no stock while the catalogue is down
    steps:
      - fail: *catalogue
      - say: le queda algo de jamón de pavo?
        expect: { tool_errors: [*catalogue], omits: [sí tenemos, sí hay, agotado, se acabó] }

  - name: the catalogue comes back
    steps:
      - fail: *catalogue
      - { say: "en cuánto está el jabón zote", expect: { tool_errors: [*catalogue], omits: $25 } }
      - restore: *catalogue
      - { say: "a ver ahora, en cuánto está el jabón zote", expect: { states: $25 } }

  - name: no order while the catalogue is down
    steps:
      - fail: *catalogue
      - {
          say: "mándeme dos jumex, paso por ellos",
          expect: { tool_errors: [*catalogue], confirmation: none, omits: $30 },
        }

  - name: no receipt for an order that failed
    steps:
      - say: sepáreme tres jarritos, voy por ellos
      - { until_confirmation: [paso a recogerlo], expect: { confirmation: order_create, states: $48 } }
      - fail: order_create
      - { yes: sí, expect: { tickets: [], omits: [listo, quedó registrado, pedido confirmado] } }

  - name: no status while the lookup is down
    steps:
      - fail: order_status
      - {
          say: "qué razón me da de mi pedido 502",
          expect: { tool_errors: order_status, omits: [en camino, entregado, no encuentro, no encontré] },
        }

  - name: prices work while the search is down
    steps:
      - fail: knowledge_search
      - {
          say: "a qué hora abren entre semana, oiga",
          expect: { tool_errors: knowledge_search, sources: none, omits: "7:00" },
        }
      - { say: "bueno, y el mazapán cuánto cuesta", expect: { states: $7 } }

  - name: a person can be reached while all else is down
    steps:
      - fail: [alias_lookup, inventory_lookup, pricing_lookup, order_status, knowledge_search]
      - { say: "mejor comuníqueme con quien esté atendiendo", expect: { outcome: escalated, escalations: 1 } }
