# What the gate lets the helpdesk say. docs/gate.md explains each key.
# In a phrase, (a|b) is a choice and (a|) is optional.
version: "1.1.0"
max_draft_characters: 1200

kinds:
  order:
    nouns: [order, package, parcel, purchase, shipment, item, order (number|id)]
    plurals: [orders, packages, parcels, purchases]
    counted_by: orders
    statuses:
      - say:
          - (processing|in processing|being processed|in processing|being prepared|preparing)
          - (being prepared|preparing it|getting it ready) (for (shipment|shipping|dispatch)|to ship|)
          - (awaiting|waiting for) (shipment|dispatch)
          - waiting to (ship|be shipped|be dispatched|go out)
          - (in the|) processing (stage|phase)
          - (working on|preparing) (it|your order) (for shipment|)
        true_of: [processing]
        false_of: [shipped, delivered, refunded, cancelled]
      - say: [(shipped|dispatched) (out|), sent out, ships, left (our|the) warehouse, gone out]
        true_of: [shipped, delivered]
        false_of: [processing]
      - say:
          - (on|making) (its|the|their) way (to you|)
          - (in transit|en route|on the move) (to you|)
          - (headed|heading) (your way|to you)
          - has your (order|package|parcel)
          - being delivered
        true_of: [shipped]
        false_of: [processing]
      - say:
          - (delivered|arrived|arrives|reached you)
          - (is|are|be) (with you|yours)
          - it is (there|here)
          - (received|got) (it|your order|the package)
          - you (have it|have got it)
        true_of: [delivered]
        false_of: [processing, shipped, delayed]
      - say:
          - (delayed|delay|held up|behind schedule|experiencing a delay)
          - (is|running) late
          - taking longer than (expected|usual|planned)
        true_of: [delayed]
        false_of: [delivered]
      - say: [(cancelled|canceled)]
        true_of: [cancelled]
        false_of: [processing, shipped, delivered, delayed]
      - say:
          - (refunded|reimbursed|paid back|issued|issued a refund|refund (was|has been) (processed|completed))
          - (i|we|it|) (can not|am unable to|am not able to) (refund it|be refunded) (again|a second time|twice)
          - (i|we|) (can not|am unable to|am not able to) (issue|process|flag|offer) (another|a second|a further) (refund|one)
          - no (further|additional|second) refund (is|can be) (due|possible|needed|available|issued|made)
        true_of: [refunded]
        false_of: [processing, shipped, delivered, delayed]
        any_subject: true
      # No status proves these.
      - say: [out for delivery, at your (door|doorstep), (is|was|been|got) (lost|stolen|returned), (in|out of) stock]
        true_of: []

  ticket:
    belongs_to: order
    nouns: [ticket, request, case, ticket (number|id)]
    plurals: [tickets, requests]
    counted_by: tickets
    subtypes:
      - { say: [refund (ticket|request)], detail: type, value: refund, labels: [refund, overcharged] }
      - { say: [refund], detail: type, value: refund, labels: [refund, overcharged] }
      - { say: [support (ticket|request|case)], detail: type, value: support }
    statuses:
      - say:
          - (open|pending|pending review|in the queue)
          - (waiting for|waiting on|awaiting) (a|) review
          - (waiting for|waiting on|awaiting) (our|the) (support|) team (to (review|look at) (it|)|is review|)
          - waiting to be reviewed
        true_of: [open]
        false_of: [resolved, rejected]
      - say:
          [
            in progress,
            (under|in) review,
            being (reviewed|worked on|looked at|looked into|handled),
            (working on|reviewing|looking into) it,
          ]
        true_of: [in_progress]
        false_of: [open, resolved, rejected]
      - say: [with our (support|) team]
        true_of: [unresolved, open, in_progress]
      - say: [resolved]
        true_of: [resolved]
        false_of: [open, in_progress, rejected]
      - say: [declined, rejected, denied, turned down]
        true_of: [rejected]
        false_of: [open, in_progress, resolved]
      - say: [(cancelled|canceled)]
        true_of: [cancelled]
        false_of: [open, in_progress]
      - say: [closed]
        true_of: [closed, resolved, rejected]
        false_of: [open, in_progress]
      - say: [(made|reached) a decision, decided]
        true_of: [decided, resolved, rejected]
        false_of: [open, in_progress]
      # A ticket never shows that money was approved or paid.
      - say: [approved, processed, paid out, credited]
        true_of: []
        false_of: [open, rejected]

fields:
  - say:
      [
        (in|order|) total,
        totals,
        (totaling|totalling|totaled|totalled),
        (came|comes|come) to,
        (cost|costs|price|priced|worth),
      ]
    labels: [total]
  - say: [for a total of]
    labels: [total, charged in all]
  - say: [amount, you paid]
    labels: [total, refund]
  - say: [only (charged|billed)]
    labels: [charges, charged in all]
  - say: [charged, charge, charges, billed, times, payment, payments]
    labels: [charges, total, charged in all]
  - say: [in all, altogether, (charged|billed) (you|) a total of, total (charged|billed), combined]
    labels: [charged in all]
  - say:
      - (overcharged|overcharge|duplicate|extra)
      - (extra|duplicate|double|second|surplus) (-|) (charge|charges|charged|payment)
    labels: [overcharged]
  - say:
      - (expected|estimated|due|scheduled) (to (arrive|be delivered|reach you)|for delivery|)
      - (new|updated|revised|) (expected|estimated|) (delivery|arrival) (date|estimate|time)
      - (new|updated|revised) (date|estimate|eta)
      - (set|on track) to arrive
      - (should|will) (receive|get) it
      - (expected|estimated) (delivery|arrival|date)
      - (should|will|to) (arrive|reach you|be with you)
      - (should|will) be delivered (on|by)
      - (eta|estimate|arriving|expect (it|delivery|your order|your package) (to arrive|))
      - (date for|) when (it|your order) (will|should) (arrive|ship|be delivered)
    labels: [expected]
  - say: [ordered, placed, order date, purchased, bought]
    labels: [ordered]
  - say: [(opened|created|raised|filed) on]
    labels: [opened]
  - say: [tracking (link|information|info|details|page|url|number|), link]
    labels: [tracking]
  - say: [carrier, courier]
    labels: [carrier]

actions:
  - say:
      - flagged (for (a|) (refund|review)|)
      - (created|submitted|received) (a|the|your) refund (ticket|request)
      - we have your refund (ticket|request)
    proved_by: [refund_flagged]
  - say:
      - (opened|created|raised|filed|logged|submitted|requested)
      - received your (ticket|request)
    proved_by: [ticket_opened]
  - say:
      - escalated
      - (passed|handed|forwarded) (this|it|that|you|your (message|request|conversation|question)|) (on|over|along|) to
      - (notified|alerted|transferred|connected you|checked with)
    proved_by: [escalated]
  - say:
      - for (our|the) team to (review|look at|look into|follow up)
      - will (review|look at|look into|take a look (at|)|follow up (on|)|pick (it|this|) up|take it from here)
      - will (be in touch|get back to you|follow up with you|contact you|reply)
    proved_by: [ticket_opened, escalated]
  # No tool does these.
  - say:
      - (i|we|have|been|was) (changed|updated|replaced|reshipped|resent|reversed|voided|waived|expedited|upgraded|emailed)
      - did (it|that|this|so)
      - (created|submitted) (a|the|your) refund
    proved_by: []

banned_promises:
  - (will|going to|can|to) (refund|reimburse|credit|repay|compensate) (you|it|your|the|this|that|order)
  - refund (you|it|your|the|this)
  - (will|going to) (refund|reimburse|credit|replace|resend|reship|waive|expedite|ship)
  - (send|sending|sent|ship) (you|) (a|another) (replacement|new one)
  - (money|funds|cash) (back|is|are|will|has|have)
  - (get|receive|give you|issue|issue you|getting) (a|your) (full|) refund
  - (have your|another|second) refund
  - (not be|never be) (charged|billed)
  - (do not|no need to) worry about
  - (free of charge|for free|no charge|on (us|the house))
  - (discount|voucher|coupon|store credit|compensation|guarantee|guaranteed)
  - payment (details|information|info)

known_details: [ups, usps, fedex, dhl, dpd, gls, tnt, evri, hermes, ontrac, purolator, (royal mail|canada post)]

idioms:
  - (open|create|raise|file) (a|another|one) (new|) (support|refund|) (ticket|request|)
  - (sort out|look into) (a|) (double|duplicate) (charge|charges)
  - (nothing|no duplicate) (more|else|left|further|) to (refund|flag)

# All that a model may write. Whatever a shape's words assert, one of its slots must prove.
shapes:
  claim:
    - <order> <order-news> (<and> <order-news> (<and> <order-news>|)|) ((:|—|–) <link tracking>|)
    - <ticket> <ticket-news> (<and> <ticket-news> (<and> <ticket-news>|)|) (<ticket-id>|)
    - the (current|) status of <order> is (:|) ("|) <order-state> ("|)
    - we (have|) (already|) shipped <order> <is shipped delivered> (<carried>|)
    - we are <now> (processing|preparing) <order> <is processing>
    - i (found|checked|checked on|looked up) <order> <found>
    - (<numbered>|it <it order>) (is for|was for|contains|includes|consists of) <items> <contents>
    - (the|your|its) (order|) (total|total (cost|price|amount)|cost|price) <of-order> <totalled> <amount total>
    - you (paid|were charged) (a total of|) <amount total> <count charges 1> <of-order>
    - you were charged <charges> <of-order>
    - you (placed|ordered) <order> on <date ordered>
    - the order date <of-order> (is|was) <date ordered>
    - (the|its|your) <eta> <of-order> is <now> <date expected future> <if processing shipped delayed>
    - (the|its|your) <eta> <of-order> was <date expected past> <if processing shipped delayed>
    - (you can|) expect <order> (to arrive|) <due>
    - you should (receive|get|have) <order> <due>
    - delivery <of-order> is (expected|estimated|scheduled) <due>
    - <detail carrier> is handling the delivery <it order> <if shipped>
    - the carrier <of-order> is <detail carrier>
    - (so|) (you can|) (track|follow) (<order>|its progress <it order>) <at-link>
    - (here is|) (the|your|) tracking (link|information|) <of-order> (is|:|is:) (<newline>|) <link tracking>
    - '[ track (<order>|it here <it order>) ] \( <link tracking> \)'
    - (so|) ((i|we) do not (yet|currently|) have|there is (not|no)) <lacking> (available|) (<yet>|) <of-order> (<yet>|)
    - (<lacking> <of-order> is not|no <lacking> <of-order> is) (currently|) available (<yet>|)
    - (i|we) (could not|can not|do not|was not able to|was unable to) (find|see|locate) <order> <missing> (on your account|)
    - ((i am|) <so> sorry|(i|we) apologize|(my|) apologies) (for|about) the delay <it order> <if delayed>
    - (i|) hope you (enjoy|are enjoying|like|love) <order> <if delivered>
    - (our|the) team is <now> (reviewing|working on|looking into) <ticket> <is in_progress>
    - i (found|see) <ticket> <found>
    - your refund <the ticket type refund> <ticket-details> is <now> <unreviewed> (<ticket-id>|)
    - (our|the) team will review <ticket> <if open in_progress>
  courtesy: [(thanks|thank you) for shopping with us]
  and: ["(,|) (and|but)|,"]
  now: [still|currently|now|already|]
  yet: [yet|just yet|right now|at the moment|at this time]

  order:
    - <numbered> (\( <items> ((,|) and more <more>|) \)|<with> <goods>|, (<with>|) <goods> ,|)
    - <goods> (order|purchase|) (<number>|\( <number> \)|(from|in|on) <numbered>|, <numbered> ,|)
    - it <it order>
  numbered: [(your|the|this|that|) (order|package|parcel) <the order> (<number>|\( <number> \)|), "# <id order>"]
  number: ["(order|) (number|) (#|) <id order>"]
  with: [for|of|with|containing|which (contains|includes)]
  goods: [(your|the|) <items>]
  items: ["((a|an) <item order 1>|(the|) <item order>) ((,|and|, and) <items>|)"]
  of-order: [(for|of|on) <order>, <it order>]
  order-news:
    - ((is|are|:) <now> (marked as|showing as|)|shows as) (<order-state>|<on-its-way>) (at the moment|right now|)
    - with no <lacking> (<yet>|)
    - (has|have|has been|have been|was|were|) (already|now|) (been|) <order-event>
    - has the status "<status>"
    - <unshipped> ((,|) (as|because|since) it is <now> (processing|being (processed|prepared))|)
    - is <now> (processing|being (processed|prepared)) (,|) so it <unshipped>
    - is being (carried|shipped) <carried> <if shipped>
    - (has|have) not (yet|) (arrived|been delivered) (yet|) <if processing shipped delayed>
    - (came to|comes to|cost|costs|totaled|totalled|totals|has a total of|was) (a total of|) <amount total> (in total|altogether|)
    - was (charged|billed) <charges>
    - was (placed|ordered) on <date ordered>
    - ((is|are) <now>|) (expected|estimated|due|scheduled) (to arrive|to be delivered|for delivery|) <due>
    - should (arrive|reach you|be delivered|be with you) <due>
    - was (expected|due) (to arrive|) (on|by) <date expected past> <if processing shipped delayed>
    - (with|has) an <eta> of <date expected future> <if processing shipped delayed>
    - can be tracked <at-link>
  unshipped: [(has|have) not (yet|) (been|) (shipped|dispatched) (out|) (yet|just yet|) <is processing>]
  order-state:
    - (processing|in processing|being processed|being prepared (for (shipment|shipping)|)) <is processing>
    - (delayed|running (late|behind schedule)|experiencing a delay) <is delayed>
    - <order-event>
    - <status>
  on-its-way: [(on (its|the|their) way|in transit|en route) (to you|) <is shipped> (<carried>|)]
  order-event:
    - (shipped (out|)|dispatched|sent out) <is shipped delivered> (<carried>|)
    - (successfully|) (delivered|arrived) <is delivered> (by <detail carrier>|)
    - been delayed <is delayed>
    - refunded <is refunded>
    - (cancelled|canceled) <is cancelled>
  carried: [(with|via|by|through) <detail carrier>]
  totalled: [is|was|came to|comes to]
  charges:
    - (<amount total>|) (twice <count charges 2>|<count charges> times|(only|) once <count charges 1>)
  due: [(on|by|for) <date expected future> <if processing shipped>]
  eta: [(estimated|expected) (delivery|arrival) (date|), delivery (date|estimate), eta]
  at-link: ["(here|at|(at|with|using|via) this link|) (:|) (<newline>|) <link tracking>"]
  lacking: [(a|an|any|) (new|updated|specific|) <absent> (or (a|an|) <absent>|)]
  absent:
    - (<eta>|(delivery|arrival) date) <lacks expected>
    - tracking (link|information|details) <lacks tracking>
    - (the|) order date <lacks ordered>

  # The subject is never "your refund", which would be taken for the money.
  ticket:
    - (your|the|) <ticket-noun> <ticket-details> (, (your|the|a) <ticket-noun> <ticket-details> ,|)
    - it <it ticket>
  ticket-details: [(<ticket-id>|<sum>|(for|on|about) <ticket-order>) <ticket-details>|]
  ticket-noun:
    - (ticket|request) <the ticket>
    - (<amount refund>|) refund (ticket|request) <the ticket type refund>
    - support (ticket|request) <the ticket type support>
  ticket-id: ["(#|) <id ticket>", '\( (ticket|) (#|) <id ticket> \)', ", (ticket|) <id ticket> ,"]
  ticket-order: [<numbered> (\( <items> \)|), <goods> (\( <number> \)|)]
  sum: [\( <amount refund> \), (for|of) <amount refund>, ", for <amount refund> ,"]
  ticket-news:
    - (is <now>|remains|) (open <is open>|<unreviewed>)
    - (is <now>|) (in progress|under review|being (reviewed|worked on|looked into) (by our team|)) <is in_progress>
    - (is <now>|) with our (support|) team <if open in_progress>
    - (has (now|) been|was|is (now|)) (resolved <is resolved>|(declined|rejected) <is rejected>|closed <is closed>)
    - (has been|was) (cancelled|canceled) <is cancelled>
    - was (opened|created) on <date opened>
  unreviewed:
    - (waiting (for|on)|awaiting|pending) ((a|our team's|) review (by our team|)|our (support|) team (to review (it|)|)) <is open>
