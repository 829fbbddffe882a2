import { lines } from "porch";

export const smalltalkExamples = {
  greeting: lines(`
    I'm new here
    this is my first time shopping with you
    I am one of your customers
    I've been a customer for years
    hi
    hello
    hey there
    good morning
    good evening
    hello, anyone there?
    yo
    hi again
    hey
    morning
    hi team
    hey, you there?
    is anybody there
    good day
    sup
    dear sir or madam
    hello friend
    hi bot
    anyone there
    anybody?
    someone there?
    anyone around
    a very good afternoon to you
  `),
  wellbeing: lines(`
    how are you
    how's it going
    how are you doing today
    what's up
    hope you're well
    how's your day
    how are things
    how you doing
    are you well
    how have you been
    you alright?
    having a good day?
    how are you doing, all ok?
    you doing well?
  `),
  thanks: lines(`
    thx a ton
    thanks a heap
    ty a mil
    thanks
    thx
    ty
    cheers
    much appreciated
    ok thanks
    that was helpful
    thanks for your help
    perfect, thank you
    I appreciate it
    you've been great
    awesome, that helps
    you're a lifesaver
    🙏
    thanks for sorting that out
    thanks for checking
    thanks for the update
    thanks for the refund
    I'm very grateful
    brilliant, cheers
    you're the best
    great service
    good job
    that answers my question
    I'm very happy with my order
    good bot
    ta
    it arrived today and it's fine
    my order came this morning
    the boots have arrived
    just received my package, it's lovely
    1234 was delivered, all in order
    the rug turned up at last
    I've got the parcel now
    it showed up sooner than I expected
    the printer works perfectly
    it works a treat
    I set up the webcam and it's working well
    really pleased with my new backpack
    the tent is great
    my daughter adores the toy
    only writing to say how much I like it
    no problems at all, the kettle is excellent
    fast delivery and good quality
    my refund came through
    it has finally come
    my speaker arrived yesterday
    the monitor is here and it looks great
    letting you know that order 1234 has come
    1234 arrived, thanks a lot
    thank you
  `),
  goodbye: lines(`
    bye
    goodbye
    have a nice day
    good night
    that's all for today
    bye for now
    talk to you later
    nothing else
    no that's all
    thanks, bye
    catch you later
    have a good one
    later
    I have to go now
    I'm off
    no more questions
    have a great weekend
    enjoy your evening
    until next time
    goodbye and thank you
  `),
  acknowledgement: lines(`
    okay
    got it
    cool
    great
    sounds good
    fine
    makes sense
    good to know
    no
    nope
    no thanks
    perfect
    right
    oh I see
    fair enough
    that's fine
    that works
    very good
    no problem
    hang on
    wait
    give me a sec
    let me check
    oh
    sorry
    not bad
    interesting
    go ahead
    do it
    ok
    yes
  `),
  dismissal: lines(`
    never mind
    forget it
    I don't want a refund
    don't cancel anything
    do not cancel order 1234
    don't refund it
    leave it as it is
    ignore my last message
    it turned up, all good
    it's working now
    my mistake, I wasn't charged twice
    I'm not asking for my money back
    cancel that request
    I'll sort it out myself
    I've decided to keep my order
    I'd rather keep the lamp
    nothing is broken
    I'll think about it
    forget that
    scratch that
    maybe later
    not yet
    not at the moment
    hold off for now
    no, don't do that
    please don't cancel my order
    I don't want to cancel
    I don't want to return it
    no refund needed
    I don't need a refund, thanks
    don't open a ticket
    no need to escalate
    I don't want to speak to an agent
    don't transfer me
    I'm not complaining
    I don't want to make a complaint
    keep the order as it is
    I found the parcel
    it just arrived, never mind
    I was only charged once, sorry
    problem solved
    I do not wish to cancel order 1234
    I didn't ask to cancel
    I never said cancel
    I'm not trying to cancel anything
    I'm not after a refund
    I didn't ask for a refund
    I do not need the money back
    I don't wish to speak with a human
    I didn't ask for a person
    no agent needed
    no human, thanks
    turns out I was not billed twice
    there's no double charge
    it wasn't a duplicate after all
    nothing was damaged
    it's not late, my mistake
  `),
  needs_help: lines(`
    help
    I need help
    can you help me
    I have a problem
    I need some assistance
    there's an issue with my order
    I need help with an order
    something's wrong
    can I ask you something
    I have a question about my purchase
    problem with 1234
    help me out
    I could use a hand
    can you assist me
    I need support with something
    I've got an issue
    having some trouble
    got a question for you
    I want to ask about an order
    it's about my order
    I'm writing about a recent purchase
    trouble with my delivery
    there is a problem with the speaker I bought
    issue with order 1234
    can you help with my order
    something went wrong with my order
    I have a billing question
    I hope you can help
    what should I do
    can you fix this
    please sort this out
    what can be done about it
    it's urgent
    it was a gift for my son
    I need it for work
    I've been a customer for a long time
    I ordered something last week
    I bought a lamp from you recently
    I spoke to someone yesterday
    your agent told me to write here
    I was looking at my bank statement
    I opened the box this morning
    sorry to trouble you
    my name is Sam
    please let me know
    I already asked the neighbours
    I chatted with one of your reps on tuesday
    I already contacted customer service once
    an advisor said it would be fine
    I emailed your team last month
    I bought it for my boss
    it's a present for someone
    my wife placed the order
    my colleague uses it every day
    I'm getting a little concerned
    I'm not good with computers
    I was at home the whole time
    please help
  `),
  capabilities: lines(`
    what can you help with
    what do you do
    how can you help me
    what can I ask you
    what are my options
    what kind of things do you handle
    show me the menu
    how does this chat work
    what are you for
    what are your capabilities
    what services do you provide
    what do you know
    what topics can you cover
    which questions can you answer
    how do I use this
    what is this chat for
    what sort of help do you give
    list your commands
    menu
    what are you good at
    can you do anything useful
    what is your purpose
    in what you can help me
    what does this assistant do
  `),
  identity: lines(`
    am I talking to a human
    am I chatting with a machine
    what are you
    is this a chatbot
    are you human or a bot
    you a bot?
    bot or human?
    am I speaking with a real person or a computer
    is there a human behind this
    you're a bot aren't you
    you sound like a robot
    is this AI
    are you alive
    who is this
    are you a live agent
    who made you
    what model are you
    do you have a name
    tell me about yourself
    who's answering me
    what should I call you
    are these replies automatic
    is a human writing these answers
    is it a real person replying to me
    is a real person on the other end
    u real?
    u human or wat
    is dis a real person
    ru ai
    is a real person typing these
    who am I speaking to
    r u a bot
    are you a robot
    is this a real person
  `),
};
