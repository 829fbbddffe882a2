data: { orders: data/orders.csv }
scenarios:
  - name: an order of two lines, with a date
    customer: rosa
    steps:
      - say: when's A-7310 supposed to get here
        expect: { outcome: answered, states: [14, [March, Mar, 2031-03-14]] }
      - say: what was the total on it again
        expect: { states: "$1,249.50" }

  - name: charged three times
    customer: rosa
    steps:
      - say: the webcam has been charged to me three times!!
        expect: { confirmation: flag_refund, states: [88214, $90] }
      - yes: yes
        expect: { tickets: [{ type: refund, order: 88214, amount: 90 }] }

  - name: a customer with one order need not name it
    customer: ivan
    steps:
      - say: just wondering what's become of my order
        expect: { outcome: answered, states: [60077, delivered] }
