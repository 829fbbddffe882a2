routing:
  order_status:
    - yo has my stuff left the building yet
    - wheres ordr 2001 at rn
    - Could you let me know how my purchase is progressing?
    - any eta on the chair
    - which courier has my parcel
    - pull up my past purchases
    - is 1042 still being packed or what
    - trackign info for my last order plz
    - did my cable get dispatched
    - how much did 4090 come to in the end
  refund_request:
    - theres 2 charges from u on my card and i only ordered once
    - I'd like to be reimbursed for 4090
    - gimme my money back for the speaker
    - you debited me twice, sort it out
    - pls refnud order 2001
    - I paid two times for the same mouse
    - return the extra payment to my card please
    - I've decided I want a refund on the keyboard
  order_problem:
    - the chair came with a bent leg
    - box was soaked and the thing inside is dead
    - says delivered but there's nothing on my porch
    - you sent a blue one and I ordered black
    - 5500 is two weeks overdue and I'm still waiting
    - there were no screws in the package
    - keybord arived smashed
    - my parcel seems to have vanished in transit
  order_change:
    - scrap order 1042, I found it cheaper
    - can u send it to my office instead
    - make that two mice instead of one on 1042
    - i need to cancle the chair
    - I typed the wrong street on my order, can that be fixed
    - stop my order before it goes out
    - please switch 1042 to express
    - take the cable off my order
  policy_question:
    - can I pay with apple pay here
    - do u deliver to po boxes
    - how long are things guaranteed for
    - is there a restocking charge if I send stuff back
    - what's the minimum for free delivery
    - do I need the original box to return an item
    - for how long do you hold on to my data
    - does it cost anything to cancel
    - what hours can I reach support
    - do your prices include tax
  complaint:
    - this is a joke of a company
    - I'm beyond fed up with your service
    - the person I emailed was incredibly rude to me
    - I want to lodge a formal grievance
    - never buying from you lot again, appalling
    - you'll be hearing from my lawyer
  human_request:
    - is there a living person I could speak with
    - get me one of your staff pls
    - enough with the bot, transfer me
    - can a manager take over this chat
    - i wanna tlak to an agent
    - hand me over to customer care
  other_request:
    - I'm locked out of my account
    - can you email a VAT receipt
    - how do I update the email on my profile
    - the password reset link isn't working
    - I'd like to open a business account
    - need a copy of the bill for my records
  smalltalk:
    - heya, good evening
    - much appreciated, friend
    - that's everything, have a nice night
    - so what sort of things are you able to help with
    - are you some kind of AI
    - thx a bunch
  unknown:
    - what's a good recipe for lentil soup
    - how tall is mount kilimanjaro
    - write me a limerick about otters
    - set an alarm for six thirty
    - will it snow in Denver on Sunday
    - translate good luck into Japanese
    - who painted the night watch
    - qwpoei zxmcn
