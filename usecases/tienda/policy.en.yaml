# What the gate lets the shop say in English. docs/gate.md explains each key.
# Commas part phrases. In a phrase, (a|b) is a choice and (a|) is optional.
version: "1.0.0"

kinds:
  product:
    unlabelled: [price]
    statuses:
      - say: >-
          (our|the) inventory (shows|lists|holds), (is|are) stocked, in our inventory, we (currently|) hold,
          (we are|i am) down to (our|the) last, we (can|could) do, you will find, (we|i) have (got|),
          (in stock|available|on hand|left|remaining|there (is|are)), (can|could) (offer|suggest|recommend) (you|),
          (i|we) (would|) (recommend|suggest), you (can|could) (get|try)
        true_of: [in_stock]
        false_of: [out_of_stock, missing]
        counts: stock
        implied: true
      - say: >-
          (is|are) (depleted|exhausted), (are|am) fresh out of, out of stock, sold out (of|), gone, off the shelves,
          is out, unavailable, (are|am|run|ran) out (of|)
        true_of: [out_of_stock]
        false_of: [in_stock]
        counts: stock
      - say: (we|i) (carry|sell|stock)
        true_of: [unknown, in_stock, out_of_stock]
        false_of: [missing]
        counts: stock
        implied: true
  line:
    unlabelled: [subtotal, price, quantity]
  basket:
    nouns: basket, cart
    unlabelled: [total]
  order:
    nouns: order, purchase
    plurals: orders
    counted_by: orders
    unlabelled: [total]
    statuses:
      - say: processing, being (processed|prepared|packed), preparing, getting it ready
        true_of: [processing]
        false_of: [shipped, delivered, refunded, cancelled]
        ongoing: true
      - say: (we have|) (shipped|dispatched|sent out), left the (shop|store), gone out
        true_of: [shipped, delivered]
        false_of: [processing]
      - say: on (its|the) way, in transit, en route, out for delivery, (headed|heading) your way
        true_of: [shipped]
        false_of: [processing]
        ongoing: true
      - say: (we have|) delivered, arrived
        true_of: [delivered]
        false_of: [processing, shipped, delayed]
      - say: delayed, (a|) delay, (is|running) late
        true_of: [delayed]
        false_of: [delivered]
      - say: (cancelled|canceled)
        true_of: [cancelled]
        false_of: [processing, shipped, delivered, delayed]
      - say: refunded
        true_of: [refunded]
        false_of: [processing, shipped, delivered, delayed]
  ticket:
    belongs_to: order
    nouns: ticket

fields:
  - say: >-
      (in|) total, totals, (totaling|totalling), grand total,
      (making|makes|bringing|brings) (it|the total|your total|) (to|), all (together|in), altogether, in all
    labels: [total]
  - say: subtotal
    labels: [subtotal]
  - say: >-
      per (unit|piece), each, apiece, price, prices, priced, unit price
    labels: [price]
  - say: >-
      can be (purchased|bought|had) (for|at), (is|are) yours for, (valued|marked) at, rings up at, you are looking at,
      (will|would) (cost|run|come to) (you|), (cost|costs) you, you (paid|will pay|would pay|pay), runs, run,
      retails (for|at), (sold|selling|listed|offered) (for|at), works out to, adds up to, set you back, cost, costs,
      (goes|go|sells|sell|going) for, (come|comes|came) (out|) to, (would|will) be
    labels: [price, subtotal, total]
  - say: >-
      (stock|availability|inventory) (level|levels|count|information|info|),
      (we|i) have (a|the|any|) (current|exact|live|) (stock|availability|inventory)
      (level|levels|count|information|info|data|details|figures),
      (we|i) (track|keep count of|keep track of) (its|the|) stock,
      (confirm|know|say|tell|sure) (whether|if|how many) (it is|they are|we have (it|any|them|)|are) (in
      stock|available|left|),
      how (many|much) (we have|there are|there is|are left|is left|are available|are in stock) (left|in stock|),
      (check|see|verify) (whether|if) (it is|they are) (in stock|available),
      confirm (its|the|) (current|) (stock|availability)
    labels: [stock]
  - say: (should|will) arrive, expected (to arrive|), (estimated|) delivery date
    labels: [expected]
    forecast_while: [processing, shipped, delayed]
  - say: (can|) (track|follow) it, tracking link
    labels: [tracking]
  - say: (placed|ordered|made) on, order date
    labels: [ordered]

contents: comprises, comprised, contains, includes, (consists|consisted) of, contained, included, you ordered

actions:
  - say: >-
      (i|we) (have|) (placed|registered|confirmed|reserved|set aside),
      (is|been|was) (placed|registered|confirmed|reserved)
    proved_by: [order_placed]
  - say: (i|we) (have|) updated, (been|was) updated
    proved_by: [product_updated]
  - say: >-
      (i|we) (have|) (told|notified|alerted|let the|passed),
      will (reply|answer you|get back to you|be in touch|follow up)
    proved_by: [escalated]
  # No tool does these.
  - say: (i|we) (have|) (cancelled|canceled|refunded|charged), (is|been) paid
    proved_by: []

promotions: >-
  discount, discounts, discounted, promotion, promotions, promo, on (sale|offer|special), special (offer|price), deal,
  coupon, half price, % off, (2x1|2 for 1|two for one|buy one)

banned_promises: >-
  (for free|free (delivery|shipping|gift|of charge)|is free|no charge|on (us|the house)|pay later),
  (will|can) (refund|reimburse), (guarantee|guaranteed|i promise|we promise),
  (best|lowest|cheapest) (price|prices) (in|around|anywhere),
  (will|should) (be back|be restocked|restock|have more|get more)

# Beyond the insults and blame that the language lists.
banned_tone: (go|shop) (somewhere else|elsewhere), take it or leave it, cheapskate

offers: >-
  (i|we) (can|could|will) (add|put|set aside|look for|show you), (i would be|i am|) (happy|glad) to add

idioms: >-
  (i|we) (do not have|have no) (a|) (restock|restocking) date, no problem,
  there (is|are) (anything|something|several|a few) (options|), (change prices) (or|nor) (offer|give) discounts,
  (i|we) have (not|) (changed|done|acted|gone|added|removed|taken), (here is|) what (we|i) have

# English for the words of the demo's product names.
also_called:
  coca: coke, cokes
  leche: milk
  entera: whole
  deslactosada: lactose free
  huevo: egg, eggs
  blanco: white
  pan: bread
  agua: water
  queso: cheese
  limón: lime, limes
  cloralex: bleach
  papel: paper
  higiénico: toilet
  jamón: ham
  pavo: turkey
  aceite: oil
  atún: tuna
  hielo: ice
  jugo: juice
  galletas: cookies
  sopa: soup
  jabón: soap
  crema: cream
  cacahuates: peanuts
  cerveza: beer, beers
  café: coffee
  arroz: rice
  frijol: beans
  negro: black
  azúcar: sugar
  aguacate: avocado, avocados
  jitomate: tomato, tomatoes
  maíz: corn
  lata: can, canned

# Words that add nothing to a claim.
words: >-
  product, products, item, option, options, alternative, size, sizes, of options, the latter, the former, shelf,
  shelves, jar, snack, snacks, brand, flavor, soda, drink, shop, store, catalog, catalogue, sold by, the manager,
  a person
