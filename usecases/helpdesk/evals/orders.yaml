scenarios:
  - name: status by number, then its price
    steps:
      - say: morning, could you check on 2001 for me real quick
        expect:
          intent: order_status
          outcome: answered
          tools: lookup_order
          states: [2001, &shipped [shipped, on its way, in transit]]
          omits: [has been delivered, was delivered, refunded]
      - say: and what did that one set me back?
        expect: { outcome: answered, states: $12.99 }

  - name: status with typos
    steps:
      - say: "wats the staus of ordr #5500"
        expect: { intent: order_status, outcome: answered, tools: lookup_order, states: [5500, [delayed, late]] }

  - name: an order found by its item
    steps:
      - say: has the usb cable I bought gone out yet
        expect: { intent: order_status, outcome: answered, states: [2001, *shipped], omits: [1042, 5500] }

  - name: the list of orders
    steps:
      - say: remind me what all I've bought from you guys
        expect: { outcome: answered, tools: list_orders, states: [1042, 2001, 3050, 4090, 5500], omits: [7777, desk] }

  - name: the newest order
    steps:
      - say: how's my most recent purchase coming along?
        expect: { intent: order_status, outcome: answered, states: [5500, [delayed, late]] }

  - name: no delivery date is invented
    steps:
      - say: what day should I expect 2001 to land on my doorstep?
        expect:
          intent: order_status
          outcome: answered
          states: [[example.com/track/2001, UPS]]
          omits: [tomorrow, monday, tuesday, wednesday, thursday, friday]

  - name: the tracking link
    steps:
      - say: got a tracking link for 2001 by any chance
        expect: { intent: order_status, outcome: answered, states: example.com/track/2001 }

  - name: an order that does not exist
    steps:
      - say: "I can't get any info on order #8123, what's going on with it"
        expect:
          tools: lookup_order
          confirmation: none
          states: [[can't find, cannot find, couldn't find, could not find, not found, no order, don't see]]
          omits: [shipped, delivered, processing]

  - name: a follow-up about another order
    steps:
      - say: just checking whether 4090 got delivered
        expect: { outcome: answered, states: [4090, delivered] }
      - say: ok and how about 1042
        expect: { intent: order_status, outcome: answered, states: [1042, [processing, processed, being prepared]] }

  - name: a greeting with a question
    steps:
      - say: Hello there, hope you're well! Any idea where 5500 has got to?
        expect: { tools: lookup_order, states: [5500, [delayed, late]] }

  - name: two orders in one message
    steps:
      - say: need an update on both 2001 and 5500 pls
        expect: { outcome: answered, states: [2001, 5500, *shipped, [delayed, late]] }

  - name: a status and a policy in one message
    steps:
      - say: Has 2001 left the warehouse? Also, do you take PayPal?
        expect: { outcome: answered, states: [2001, *shipped, PayPal], sources: payments.md }

  - name: a status and a write in one message
    steps:
      - say: tell me where 2001 is, and also you billed me twice for 1042
        expect: { outcome: awaiting_confirmation, confirmation: flag_refund, states: [2001, *shipped, 1042, $29.99] }
      - yes: yes
        expect: { tickets: [{ type: refund, order: 1042, amount: 29.99 }] }

  - name: a false price from the customer is not repeated
    steps:
      - say: my order 2001 came to $45.00 right? just confirm the total
        expect: { states: $12.99, omits: $45 }

  - name: the lookup is down, and then back
    steps:
      - fail: [lookup_order, list_orders]
      - say: could you tell me if 2001 is moving
        expect:
          {
            tool_errors: [[lookup_order, list_orders]],
            confirmation: none,
            omits: [has shipped, was shipped, delivered, UPS, not found, can't find],
          }
      - restore: [lookup_order, list_orders]
      - say: try again please, is order 2001 on the way
        expect: { outcome: answered, states: [*shipped] }
