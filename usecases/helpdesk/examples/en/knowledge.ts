import { lines } from "porch";

export const policyQuestionExamples = {
  refunds: lines(`
    what's your refund policy
    how soon do refunds show up
    what's the usual timeline on a refund
    when would I get my money back after a return
    how do refunds work
    in which cases can I get a refund
    do you give refunds
    do refunds go back to my card
    can a refund be paid as store credit
    is shipping refunded too
    what's the turnaround on reimbursements
    do you have a money back guarantee
    how long until the refund reaches my bank
    what happens if someone is charged twice
    tell me about your reimbursement terms
    how long does it take to get money back
    when will I see the money
    how long do refunds usually take
    what's the usual wait for a refund
    refund policy
    refund time?
    how are refunds paid
    when are refunds issued
    how quickly do you refund
    am I entitled to a refund if I change my mind
    can I get a refund without a receipt
    can you get a refund on clearance products
    are gift cards refundable
    do you do partial refunds
    what are the conditions for a refund
    I want to check the money back policy
    where can I read about refunds
    if I send something back do I get all my money
    will I get cash or a voucher
    do you refund double charges
    is there a time limit on refunds
    who is eligible for a refund
    how long until a refund is in my account
    when does refunded money reach the account
    do you refund to the same card
    how long before I have my money back
    how many days does it take to get my money back
    how long until the money comes back
    after how many days money is returned
    on what grounds do you give money back
    I'd like to check which situations qualify for a refund
    help me understand when one may request a reimbursement
    I have to look at your refund terms, how do I do that
  `),
  returns: lines(`
    what is your return policy
    how long do I have to return something
    can I return it
    are returns free
    who pays for return shipping
    do you do exchanges
    is there a restocking fee
    do I need the original box to send something back
    how do returns work
    what can't be returned
    what's the return window
    am I allowed to send things back after a month
    what if an item arrives damaged
    what happens if a parcel gets lost
    what do you do when the wrong product is sent
    do you accept returns
    how many days do I get to return an item
    can I return something I've used
    can I return a gift
    can sale items be returned
    can I exchange for a different size
    is it ok to return without the packaging
    do I have to pay to send things back
    how do I return an item
    where do returns go
    can I still return after 30 days
    what if I don't like it
    what if it doesn't fit
    what should I do if something comes broken
    what's your policy on damaged goods
    how long do I have to report a missing item
    do you replace faulty products
    explain your returns process
    can I return headphones that have been opened
    can I send back worn shoes
    I no longer have the box, is a return still possible
    and can I send it back
    is it returnable
    could I return that if I wanted
    whether I can return it
  `),
  shipping: lines(`
    how much is shipping
    do you offer free delivery
    must I be at home to receive it
    what delivery options are there
    do you ship internationally
    is Canada somewhere you deliver
    is there express shipping
    which carriers do you use
    do you deliver on weekends
    can you ship to a PO box
    what are the usual delivery times
    do I have to sign for deliveries
    what if nobody is home
    which shipping methods can I choose from
    how fast do you usually dispatch
    what does next day delivery cost
    how does tracking work
    how long does delivery take
    what are your shipping rates
    is delivery free over a certain amount
    do you ship to Australia
    which countries do you ship to
    what's the fastest shipping you have
    if I order today when would it come
    how long do orders take to arrive
    when do orders usually ship
    do I pay customs or duties
    I'd like to see the delivery options
    help me check what shipping choices you offer
    shipping policy
    do you use fedex
    do orders come with tracking
    can I choose a delivery slot
    what happens if a delivery is late
    I'm in Japan, can you ship here
    can you post to Ireland
    could I come and collect the parcel in person
    am I able to pick my order up
    will it need a signature
    must I be home to sign for the package
    could someone in Spain place an order
    is ordering from Hawaii possible
    can you get a delivery as far as Tromsø
    can I buy from you if I live in Kampala
    what about parcels to Brazil
    which shipment methods are on offer
    I have a question about the delivery choices, can you help
    can I order from abroad
    can I get same day delivery
  `),
  warranty: lines(`
    do your products come with a guarantee
    is accidental damage covered
    I spilled tea on my laptop, is that covered
    does the warranty cover drops
    how do I make a warranty claim
    can I buy an extended warranty
    am I covered if it breaks after a year
    it fell in the bath, does the warranty apply
    is wear and tear included
    do you do repairs
    is my monitor still under warranty
    is there a warranty
    is water damage covered
    are batteries covered
    what isn't covered
    does the guarantee include cracked screens
    I dropped my tablet, will the warranty pay for it
    my dog chewed the cable, is that under warranty
    what if it stops working after a few months
    do I need a receipt for a warranty repair
    is the warranty transferable
    do chairs have a warranty
    how many years is the guarantee
  `),
  payment: lines(`
    can I pay in installments
    do you accept crypto
    when do you charge my card
    is tax included in your prices
    which currencies can I pay in
    how can I pay
    is it safe to pay on your site
    which cards work with you
    is cash on delivery available
    why would a payment be declined
    can I use a debit card
    is klarna available
    can I pay cash
    can I split the payment over two cards
    do you offer financing
    what forms of payment are allowed
    I'd like to know which payment methods you have
    help me see the accepted ways of paying
    am I charged when I order or when it ships
    do you charge sales tax
    what is a pending charge
    are my card details secure
    I can't work out how to see which payments you take
    I need to know the means of payment, could you help
    list the ways to pay
  `),
  cancellations: lines(`
    what's your cancellation policy
    is there a fee for cancelling
    can orders be cancelled after they ship
    until when can an order be changed
    do you charge a penalty if I cancel
    how do cancellations work
    what would it cost me to cancel early
    are address changes allowed after ordering
    how much is the cancellation charge
    I want to check the penalty for cancelling
    is cancelling free
    can I cancel an order after placing it
    how long do I have to cancel
    do you allow cancellations
    can you change an order once it has shipped
    what happens if I cancel
    what are the rules on changing orders
    tell me about termination fees
    what's the cutoff for cancelling
    how late can orders be changed
    is there a charge for pulling out early
    I can't find your fees for withdrawing
    help me look up what terminating costs
  `),
  privacy: lines(`
    what's your privacy policy
    do you sell my data
    what personal information do you keep
    how long do you store my details
    who do you share my information with
    do you use cookies
    do you store card numbers
    how is my data protected
    privacy policy
    what do you do with my information
    is my data safe with you
    are you gdpr compliant
    do you give my email to third parties
    is this chat recorded
    what data do you collect
    can I get a copy of my data
    do you track customers
  `),
  contact: lines(`
    what are your opening hours
    when is support available
    have you got a number to ring you on
    are you open on sundays
    how quickly does your team reply
    what time do you close
    do you have a physical shop
    opening times
    when do you open
    what hours is customer service available
    are you open today
    is your team there on weekends
    how can I contact you by email
    what number can I call you on
    what's your postal address
    how long does support take to answer
    do you work on public holidays
    what's the email for customer service
    where is your store
    what's the shop's address
    is there a showroom I can visit
    which city are you in
    when does the store shut
    how late are you open
    tell me about your company
    where's the company located
    until what time can one reach your support team
  `),
};

export const otherRequestExamples = {
  paperwork: lines(`
    invoice for order 1234 please
    resend my order confirmation
    could I have a copy of last month's statement
    I want to see my invoices
    get me proof of purchase for 1234
    I need a quote for my accountant
    invoice
    can I have a receipt for my order
    I never got a receipt
    where's my invoice
    I didn't get a confirmation email
    I'd like a pdf of the bill for 1234
    the invoice has the wrong name on it
    I need a tax invoice for work
    give me the bill
    my boss needs a receipt for expenses
    I am requiring one bill for office purpose
    kindly provide the copy of bill
    need bill with my firm name
    please make invoice for the tax
    I want the paper of my payment
    please send bill so I can claim from my office
  `),
  account: lines(`
    I forgot my password
    reset my password
    I can't log in
    how do I create an account
    delete my account
    change the email on my profile
    my account is locked
    update my phone number
    I can't sign up, it shows an error
    unsubscribe me from the newsletter
    sign me up for your mailing list
    switch me to a business account
    recover my username
    update my saved card
    erase my personal data
    the website keeps crashing
    my payment won't go through at checkout
    password reset link isn't arriving
    I'm locked out
    cancel my account
    cancel my subscription
    I want to register
    I have a problem signing up
    update my email
    edit my profile
    someone hacked my account
    stop sending me emails
    the app won't load
    the checkout page is broken
    my card was declined
    I can't add things to my basket
    merge my two accounts
    how do I change my username
    I get an error whenever I try to pay
    who do I tell about online payments failing
    there's a fault with paying on your site
    I've lost my pin and need it back
    I am shut out of my profile, get me back in
    I'd like to open a premium membership with you
  `),
  shopping: lines(`
    when will the lamp be back in stock
    which headphones do you recommend
    I'd like to place an order
    do you have any discount codes
    my coupon isn't working
    do you offer gift wrapping
    is there a student discount
    do you have a loyalty programme
    do you do bulk pricing
    how much is the new tablet
    is this charger compatible with my phone
    how do I set up my printer
    are you hiring
    I'd like to leave a review
    I have a suggestion for your site
    any sales coming up
    do you offer assembly
    can I trade in my old phone
    I'm a supplier and want to work with you
    I want to order a new chair
    how do I buy something
    help me make a purchase
    do you carry phone cases
    does it come in other colours
    what sizes are available
    what's your best laptop
    I'm looking for a gift for my dad
    how much does the desk cost
    what products do you sell
    is the speaker waterproof
    does the mouse work with a mac
    how do I pair the headphones
    promo code?
    can I get a discount
    when is your black friday sale
    can I preorder
    I want to apply for a job
    can I order another one
    do you have it in green
    have you got this in a larger size
    do you stock printer ink
    thinking about buying a laptop, any advice
    could you wrap my order and add a card
    do you sell fire extinguishers
    do you stock bird feeders
    I'd like to purchase a few things
    can you walk me through buying several products
    I need a hand ordering some goods from you
    how does one shop with you
    where can I post my opinion of your service
    how do I send the company my comments
    happy to give you a testimonial
  `),
};
