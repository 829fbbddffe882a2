# What the gate lets the helpdesk say. docs/gate.md explains each key.
# In a phrase, (a|b) is a choice and (a|) is optional.
version: "1.0.0"
max_draft_characters: 1200

kinds:
  order:
    nouns: [order, package, parcel, purchase, shipment, item, order (number|id)]
    plurals: [orders, packages, parcels, purchases]
    counted_by: orders
    statuses:
      - say:
          - (processing|being processed|in processing|being prepared|preparing)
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
      - { say: [refund], detail: type, value: refund, labels: [refund, overcharged], is_money: true }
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

offers:
  - (open|create|raise|file|log|start|submit) (a|another|one) (new|) (support|refund|) (ticket|request|)
  - flag
  - (pass|hand|forward|transfer) (this|it|that|you|your question) (on|over|along|) to
  - (connect you|put you in touch|put you through|speak|talk) (with|to)
  - (escalate|cancel|change|report|(sort out|look into) (a|) (double|duplicate) (charge|charges))
  - (double charges|duplicate charges|refunds|returns|cancellations|changes)
  - (damaged|late|missing|wrong) (orders|items|deliveries|)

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

courtesies:
  - (nothing|no duplicate) (more|else|left|further|) to (refund|flag)
  - (shopping|ordering) with us
  - happy shopping
  - not changed anything
  - (track|track its progress)
  - summary of (our|the|this|your) (conversation|chat)
  - if (anything|something) is (wrong|not right|missing|damaged)

neutral:
  - (account|profile|order history|policy|policies)
  - (product|products|delivery|deliveries|shipping|date|timeline|timeframe|tracking status)
  - (handling|handled by|carrying) (the|) (delivery|it|)

companions:
  - (team|support|customer (service|support)|person|real person|human|someone|agent|member|colleague|staff)
  - (items|representative|(on|under) your account)
