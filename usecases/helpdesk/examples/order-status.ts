import { lines } from "./lines.ts";

export const orderStatusExamples = {
  where: lines(`
    where is my order
    where's order 1234
    wheres my package
    where are my headphones
    where is the lamp I ordered
    where is it now
    status of order 1234
    what's the status on 1234
    order status please
    has my order shipped
    has 1234 been sent out yet
    did you dispatch my monitor
    is my parcel on its way
    check order 1234
    can you look up 1234 for me
    any update on order 1234
    any news about my delivery
    what's going on with my order
    what is happening with 1234
    whatever became of order 1234
    track my order
    I'd like to track a purchase
    help me locate my shipment
    1234
    order 1234
    my order number is 1234
    what about 1234
    and the printer?
    how is my order coming along
    has it been delivered
    was 1234 delivered
    is it still processing
    did my last order go out
    where's the most recent one
    tell me about order 1234
    I'm checking on the webcam I bought
    just following up on my purchase
    need an update on my tablet
    where's my stuff
    show me the details of 1234
    is my order ready
    did my order go through
    why is 1234 delayed
    has the backpack left the warehouse
    info on 1234 pls
    where has my charger got to
    I was wondering if my router has been posted
  `),
  when: lines(`
    when will my order arrive
    when does 1234 get here
    when is my package coming
    what's the eta on order 1234
    eta for my delivery
    when will it be delivered
    when can I expect the monitor
    expected delivery date for 1234
    how long until my order gets here
    how much longer will it take
    will it arrive by friday
    what day is my parcel due
    when do I get my headphones
    is 1234 coming today
    when is it going to ship
    when will you send my order
    how soon will the lamp show up
    do you have an arrival date for my purchase
    when should it get to me
    how long will that take
    estimated arrival of my last order
    will my tablet be here before the weekend
    when's it due
  `),
  tracking: lines(`
    tracking number for 1234
    can I get the tracking link
    send me the tracking info for my order
    do you have tracking for it
    which carrier has my package
    who is delivering 1234
    what courier is it with
    is there a link to follow my parcel
    I need the tracking code for my monitor
    what's the tracking number
  `),
  price: lines(`
    how much was order 1234
    how much did it cost
    what did I pay for the headphones
    what was the total
    what's the total on 1234
    price of my last order
    how much did I spend on that
    what was I charged for 1234
    remind me what the lamp cost me
    what did that one come to
    amount of order 1234
    how much was my monitor
    and the price?
    how many times was I charged for it
    what was the cost of my order
    how much did you bill me
    how much is that order
  `),
  contents: lines(`
    what's in order 1234
    what did I order in 1234
    which items are in that order
    what was in it
    what is 1234 for
    remind me what I got in my last order
    how many did I order
    what does that order contain
    what item was that
    what was the last thing I bought
  `),
  placed: lines(`
    when did I order it
    when was 1234 placed
    what date did I buy the lamp
    when did I place that order
    what's the order date of 1234
    when did I make this purchase
  `),
  list: lines(`
    show my orders
    list all my orders
    which orders do I have
    what have I ordered
    my order history
    can I see my purchases
    what have I bought from you
    do I have any open orders
    how many orders do I have
    my orders
    show me everything I've ordered
    pull up my recent orders
    what orders are on my account
    list them
    give me a rundown of my past purchases
    where are all my orders
    I don't know the order number
    I can't find my order number
    don't have the number, can you look it up
    I forgot which order it was
    not sure which one
    what did I buy
  `),
  tickets: lines(`
    any update on my refund
    what's the status of my refund
    where is my refund
    has my refund been processed
    did my refund go through
    I'm still waiting for my refund
    was 1234 refunded
    have you refunded me yet
    is the refund for 1234 approved
    track my refund
    what's happening with my ticket
    any news about my ticket
    status of my support request
    do I have any open tickets
    show my tickets
    has anyone looked at my case
    did my cancellation go through
    is my return approved yet
    heard anything about my money back
    how is my claim going
    what's my ticket number
    I haven't received my refund yet
    checking on the reimbursement I asked for
    any progress on the issue I reported
    what about my refund
    has the duplicate charge been refunded yet
  `),
};
