# What the gate lets the helpdesk say in English. docs/gate.md explains each key.
# Commas part phrases. In a phrase, (a|b) is a choice and (a|) is optional.
version: "1.2.0"

kinds:
  order:
    nouns: order, order no ., package, parcel, purchase, shipment, item
    plurals: orders, packages, parcels, purchases
    counted_by: orders
    unlabelled: [total]
    statuses:
      - say: >-
          (undergoing|under) (processing|preparation), (packing|boxing) up, packing, being boxed up,
          (processing|in processing|being processed) (stage|phase|),
          (being prepared|preparing|getting it ready|being packed) (for (shipment|shipping|dispatch)|to ship|),
          (awaiting|waiting for) (shipment|dispatch), getting (your|the) order ready, pending,
          working on (your|the|) order, being (readied|put together|fulfilled|worked on),
          (pending|in preparation for) (shipment|dispatch), in (preparation|the works|progress),
          being (prepared|processed) (for shipping|to ship), waiting to (ship|be shipped|be dispatched|go out)
        true_of: [processing]
        false_of: [shipped, delivered, refunded, cancelled]
        ongoing: true
        also_of_money: true
      - say: >-
          despatched, (dispatch|shipment) (is|was|has been) (complete|completed), (has|have) departed, hit the road,
          (consigned|entrusted|handed over|handed off) to, set off, (shipped|dispatched) (out|), sent (out|), ship,
          (picked up|collected) by, sent (it|) off, (went|gone) out, left us,
          (has|have) left (our warehouse|the warehouse|), mailed, posted, handed (over|off|) to the (carrier|courier),
          left the (building|facility), out the door, ships, left (our|the) warehouse, gone out
        true_of: [shipped, delivered]
        false_of: [processing]
      - say: >-
          (travelling|traveling|zooming|speeding|cruising|racing|flying|rolling) (toward you|towards you|with|via|by),
          (on|making) (its|the|their) way, (travelling|traveling|coming) (to you|your way), underway, on the road,
          bringing (it|), delivering, carrying, transporting, in their hands, is hands, in the hands of,
          with the (carrier|courier), out of (our|the) warehouse, moving, on track to you, delivering it,
          in the (mail|post), in transit, en route, on the move, (headed|heading) (your way|to you),
          being (delivered|carried), (handling|carrying) (it|the delivery)
        true_of: [shipped]
        false_of: [processing]
        ongoing: true
        also_of_money: true
      - say: >-
          (completed|successful) delivery, (at|reached) its final destination, (has|have) landed, landed, delivered,
          made it (to you|), reached (its|the) destination, dropped off,
          delivery (is|was|has been) (complete|completed), arrived, arrives, reached you, (is|are) (with you|here),
          you (have|) (received|got) it
        true_of: [delivered]
        false_of: [processing, shipped, delayed]
      - say: (enjoy|enjoying|love|loving) (it|your|the) (new|)
        true_of: [in_use, delivered]
      - say: >-
          (subject to|suffered|experienced|affected by|hit|had|facing|experiencing) (a|some)
          (little|slight|small|minor|bit of a|) (delay|holdup|hiccup),
          running a (tad|bit|little) (late|behind), delayed, (experiencing|facing|) (a|) delay,
          (hit|run into|encountered|had|seen) a (delay|snag), (hold up|holdup),
          taking (a bit|a little|) longer (than (expected|usual|planned|anticipated)|),
          (arriving|be|a (bit|little)) late, pushed back, held up, (running|) behind schedule,
          (is|running) (late|behind|behind schedule), taking longer than (expected|usual|planned)
        true_of: [delayed]
        false_of: [delivered]
        ongoing: true
      - say: >-
          got (cancelled|canceled), no longer active, cancellation, called off,
          will not (be shipped|ship|be sent|be delivered), (cancelled|canceled)
        true_of: [cancelled]
        false_of: [processing, shipped, delivered, delayed]
      - say: >-
          refund (has|) (gone|went) through, refund (is|was|has been) (complete|made|applied|given|sent|done),
          (refunded|reimbursed) (in full|), (is not|no longer) eligible for (another|a second|a further) refund,
          (issued|issued a refund|refund (was|has been) (processed|completed)),
          (i|we|it|) (can not|am unable to|am not able to) (refund it|be refunded) (again|a second time|twice),
          (i|we|) (can not|am unable to|am not able to) (issue|process|flag|offer|request) (another|a second|a further)
          (refund|one),
          no (further|additional|second) refund (is|can be) (due|possible|needed|available|issued|made)
        true_of: [refunded]
        false_of: [processing, shipped, delivered, delayed]
        any_subject: true
      # "Yet" would promise a refund, and no status proves the rest.
      - say: refunded yet, yet been refunded
        true_of: []
      - say: >-
          out for delivery, at your (door|doorstep), (is|was|been|got) (lost|stolen|returned), (in|out of) stock
        true_of: []

  ticket:
    belongs_to: order
    nouns: (under|) ticket, request, case
    plurals: tickets, requests
    counted_by: tickets
    unlabelled: [refund]
    subtypes:
      - say: refund (ticket|request)
        detail: type
        value: refund
        labels: [refund, overcharged]
      - say: refund
        detail: type
        value: refund
        labels: [refund, overcharged]
        is_money: true
      - say: support (ticket|request|case)
        detail: type
        value: support
    statuses:
      - say: >-
          open, (waiting for|waiting on|awaiting|pending) (a|) review,
          (waiting for|waiting on|awaiting|pending) (our|the) (support|) team (to (review|look at|pick up|take a
          look|handle) (it|)|is review|),
          (waiting|queued) to be reviewed
        true_of: [open]
        false_of: [resolved, rejected]
      - say: pending, in the queue
        true_of: [open]
        false_of: [resolved, rejected]
        also_of_money: true
      - say: in progress, being (worked on|handled|dealt with), working on
        true_of: [in_progress]
        false_of: [open, resolved, rejected]
        also_of_money: true
      - say: >-
          (under|in) review, being (reviewed|looked at|looked into|investigated), reviewing, looking (into|at),
          investigating
        true_of: [in_progress]
        false_of: [open, resolved, rejected]
      - say: with our (support|) team
        true_of: [unresolved, open, in_progress]
      - say: resolved
        true_of: [resolved]
        false_of: [in_progress, open, rejected]
      - say: declined, rejected, denied, turned down
        true_of: [rejected]
        false_of: [in_progress, open, resolved]
      - say: (cancelled|canceled)
        true_of: [cancelled]
        false_of: [in_progress, open]
      - say: closed
        true_of: [closed, resolved, rejected]
        false_of: [in_progress, open]
      # A ticket never shows that money was approved or paid.
      - say: approved, processed, paid out, credited
        true_of: []
        false_of: [rejected, open]

fields:
  - say: >-
      (carries|bears) a total, you are looking at (a total of|), (valued|billed|invoiced) at, (the|a) sum of, tally,
      (rang|rings) (in|up) at, (in|) total, totals, (totaling|totalling|totaled|totalled),
      (came|comes|come|amounts|amounted) (out|) to, cost, costs, set you back, price, priced, (ran|run|rang up) (you|),
      (added|adds) up to, total (cost|price|amount|value), value, (comes|came) in at, (was|is) (billed|listed) at,
      summed to, worth
    labels: [total]
  - say: item (cost|costs|price|is priced), (per|each|an) item
    labels: [item price]
  - say: amount
    labels: [total, refund]
  - say: >-
      (charged|billed) (you|) (a total of|), your (card|account) (was|has been) (charged|billed),
      (charged|billed) (to|) your card, (paid|spent) (a total of|), charge, charges, times, payment, payments
    labels: [charged in all, total, charges]
    first_only: true
  - say: in all, altogether, total (charged|billed), combined, for a total of
    labels: [charged in all, total]
    first_only: true
  - say: >-
      double (billed|billing), charged (double|in duplicate), duplicated, overcharged, overcharge, duplicate, extra,
      (extra|duplicate|double|second) (charge|charges|charged|payment)
    labels: [overcharged]
  - say: >-
      not (expected|due) (to arrive|) until, (forecast|forecasted|anticipated) (for|on|by),
      (expected|estimated|due|scheduled|set|on track|projected) (to (arrive|be delivered|reach you|get to you)|for
      delivery),
      (expected|estimated|due|scheduled|eta|estimate|arriving),
      (new|updated|revised|) (expected|estimated|) (delivery|arrival) (date|estimate|time),
      (new|updated|revised) (date|estimate|eta), (expected|estimated) (delivery|arrival|date),
      (should|will) (arrive|reach you|get to you|be with you|be there|be delivered (on|by)|receive|get it|have it),
      expect (it|delivery|) (to arrive|), (should|will) (show up|turn up|land|come|be arriving),
      (anticipated|projected|slated|planned) (to arrive|delivery (date|)|arrival|), (timeframe|timeline),
      (new|firm|specific|exact|) date, get (there|to you),
      delivery (is|was|) (expected|estimated|scheduled|due|set|planned),
      (estimates|expects|projects|anticipates|is estimating) (delivery|it to arrive|arrival),
      (should|will) (see|be getting|be receiving) it, (delivery|arrival) (window|day), to arrive,
      (date for|) when (it|your order) (will|should) (arrive|ship|be delivered)
    labels: [expected]
    forecast_while: [processing, shipped, delayed]
  - say: >-
      dated, (was|been) (submitted|received|entered|registered) on, (went|came) in on, ordered (it|) on,
      you (ordered|bought|purchased), (was|you) made, dates (from|back to), (date|day) of (purchase|the order),
      purchase date, (was|been) (ordered|purchased), placed, order date, (purchased|bought) (it|) on
    labels: [ordered]
  - say: (opened|created|raised|filed) on
    labels: [opened]
  - say: >-
      tracking (link|information|info|details|page|url|number|), tracking,
      (you can|) keep (an eye on|tabs on|track of) (it|), (you can|) monitor (it|), link,
      (you can|can|) (track|follow|be tracked) (its progress|it|along|)
    labels: [tracking]
  - say: carrier, courier
    labels: [carrier]

contents: >-
  (is|was) made up of, (has|had) the following, contents of, covers, (comprises|comprised|comprising), contains,
  contained, includes, included, (consists|consisted) of, (is|was) for, you (ordered|bought|purchased)

actions:
  - say: >-
      flagged (for (a|) (refund|review)|), (created|submitted|received) (a|the|your) refund (ticket|request)
    proved_by: [refund_flagged]
  - say: opened, created, raised, filed, logged, submitted, requested, received your (ticket|request)
    proved_by: [ticket_opened]
  - say: >-
      escalated (this|it|),
      (passed|handed|forwarded) (this|it|that|you|your (message|request|conversation|question)|) (on|over|along|) to,
      (notified|alerted|transferred|connected you|checked with)
    proved_by: [escalated]
  - say: >-
      for (our|the) team to (review|look at|look into|follow up),
      will (review|be reviewed|look at|look into|take a look (at|)|follow up (on|)|pick (it|this|) up|take it from
      here),
      (someone|a person|) will (be in touch|get back to you|follow up with you|contact you|reply)
    proved_by: [ticket_opened, escalated]
  # No tool does these.
  - say: >-
      (i|we) (have|) paid,
      (i|we|have|been|was)
      (changed|updated|replaced|reshipped|resent|reversed|voided|waived|expedited|upgraded|emailed),
      did (it|that|this|so), i (have|) (refunded|cancelled|canceled|shipped), (created|submitted) (a|the|your) refund
    proved_by: []

promotions: discount, discounted, voucher, coupon, promo code, on sale, % off

banned_promises: >-
  (will|going to|can|to) (refund|reimburse|credit|repay|compensate) (you|it|your|the|this|that|order),
  refund (you|it|your|the|this), (will|going to) (refund|reimburse|credit|replace|resend|reship|waive|expedite|ship),
  (send|sending|sent|ship) (you|) (a|another) (replacement|new one), (money|funds|cash) (back|is|are|will|has|have),
  (get|receive|give you|issue|issue you|getting) (a|your) (full|) refund, (have your|another|second) refund,
  (not be|never be) (charged|billed), (do not|no need to) worry about,
  (free of charge|for free|no charge|on (us|the house)|free (gift|shipping|upgrade)),
  (store credit|compensation|guarantee|guaranteed|i promise|we promise), payment (details|information|info)

# Beyond the insults and blame that the language lists.
banned_tone: you (ordered|entered|typed) (it|) (wrong|the wrong), read the policy, nothing (i|we) can do

unprovable: (so|because) it was (charged|billed), (a|your) (replacement|gift|credit|reward|upgrade)

known_details: ups, usps, fedex, dhl, dpd, gls, tnt, evri, hermes, ontrac, purolator, (royal mail|canada post)

offers: >-
  i (can|could|would be happy to) (open|create|raise) (a|another) (support|) ticket,
  i (can|could) (connect you|put you in touch|pass this|list your orders|get a person)

idioms: >-
  (i|we) (have not|did not) (made|make) any changes (to|), (i|we) (have|) made no changes (to|),
  i can not see a pending request for that,
  (open|create|raise|file) (a|another|one) (new|) (support|refund|) (ticket|request|),
  (sort out|look into) (a|) (double|duplicate) (charge|charges), we (have|) (received|got) your order,
  nothing (more|else|further|left) (to be refunded|owed|due|outstanding),
  (nothing|no duplicate) (more|else|left|further|) to (refund|flag),
  (once|when|as soon as|until|after) it (ships|has shipped|is shipped|arrives|does)

# Words that add nothing to a claim.
words: >-
  for delivery, delivery (by|via|with), team, support team, (a|) member of our team, shipping (status|update|details),
  progress, (its|the|delivery) progress, (a|) summary of our conversation
