import { lines } from "./lines.ts";

export const policyQuestionExamples = {
  refunds: lines(`
    what's your refund policy
    how many days does a refund take
    how soon do refunds show up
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
  `),
  returns: lines(`
    what is your return policy
    how long do I have to return something
    can I return an opened item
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
  `),
  shipping: lines(`
    how long does shipping take
    how much is shipping
    do you offer free delivery
    what delivery options are there
    do you ship internationally
    do you deliver to Canada
    is there express shipping
    which carriers do you use
    do you deliver on weekends
    can you ship to a PO box
    what are the usual delivery times
    can I pick up in store
    do I have to sign for deliveries
    what if nobody is home
    which shipping methods can I choose from
    how fast do you usually dispatch
    what does next day delivery cost
    how does tracking work
  `),
  warranty: lines(`
    how long is the warranty
    what does the warranty cover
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
  `),
  payment: lines(`
    what payment methods do you accept
    do you take paypal
    can I pay with amex
    can I pay in installments
    do you accept crypto
    when do you charge my card
    is tax included in your prices
    which currencies can I pay in
    how can I pay
    is it safe to pay on your site
    which cards work with you
    is cash on delivery available
    list the ways to pay
    why would a payment be declined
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
  `),
  contact: lines(`
    what are your opening hours
    when is support available
    are you open on sundays
    what's your email address
    do you have a phone number
    how quickly does your team reply
    what time do you close
    do you have a physical shop
    are you open over the holidays
  `),
};

export const otherRequestExamples = {
  paperwork: lines(`
    I need an invoice
    can you email me a receipt
    where do I download my bill
    invoice for order 1234 please
    I need a VAT receipt for my purchase
    resend my order confirmation
    put my company name on the invoice
    could I have a copy of last month's statement
    I want to see my invoices
    get me proof of purchase for 1234
    I need a quote for my accountant
    send the receipt for the monitor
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
  `),
  shopping: lines(`
    I want to buy a monitor
    do you sell laptops
    is the webcam in stock
    when will the lamp be back in stock
    which headphones do you recommend
    I'd like to place an order
    do you have any discount codes
    my coupon isn't working
    do you price match
    do you offer gift wrapping
    is there a student discount
    do you have a loyalty programme
    can I buy a gift card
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
  `),
};
