import { lines } from "./lines.ts";

export const smalltalkExamples = {
  greeting: lines(`
    hi
    hello
    hey there
    good morning
    good evening
    hiya
    hello, anyone there?
    yo
    howdy
    hi again
    greetings
    good afternoon
    hey
    👋
  `),
  wellbeing: lines(`
    how are you
    how's it going
    how are you doing today
    what's up
    hope you're well
    how's your day
  `),
  thanks: lines(`
    thanks
    thank you
    thanks a lot
    thank you so much
    thx
    ty
    cheers
    much appreciated
    great, thanks
    ok thanks
    that was helpful
    thanks for your help
    perfect, thank you
    I appreciate it
    you've been great
    awesome, that helps
    many thanks
    you're a lifesaver
    🙏
  `),
  goodbye: lines(`
    bye
    goodbye
    see you
    see ya later
    have a nice day
    good night
    that's all for today
    bye for now
    I'm done, take care
    talk to you later
    gotta go
    that's everything, bye
    nothing else
    no that's all
    thanks, bye
    catch you later
    farewell
    have a good one
    I'm all set
  `),
  acknowledgement: lines(`
    ok
    okay
    alright
    got it
    I see
    cool
    great
    sounds good
    understood
    fine
    makes sense
    good to know
    sure
    no
    nope
    no thanks
    hmm
    perfect
    👍
    one moment
  `),
  dismissal: lines(`
    never mind
    forget it
    I don't want a refund
    don't cancel anything
    do not cancel order 1234
    no need for a ticket
    don't refund it
    I don't need a person
    leave it as it is
    ignore my last message
    I'll keep it after all
    it turned up, all good
    it's working now
    my mistake, I wasn't charged twice
    I'm not asking for my money back
    cancel that request
    I'll sort it out myself
    it arrived today and it's fine
    nothing is broken
    I'll think about it
  `),
  needs_help: lines(`
    help
    I need help
    can you help me
    I have a question
    I have a problem
    I need some assistance
    there's an issue with my order
    I need help with an order
    something's wrong
    can I ask you something
    I have a question about my purchase
    problem with 1234
  `),
  capabilities: lines(`
    what can you help with
    what do you do
    what are you able to do
    how can you help me
    what can I ask you
    what are my options
    what kind of things do you handle
    show me the menu
    how does this chat work
    what are you for
    what are your capabilities
    tell me what you can help me with
  `),
  identity: lines(`
    are you a robot
    am I talking to a human
    is this a real person
    are you an AI
    who are you
    what's your name
    is this automated
    are you real
    am I chatting with a machine
    what are you
    is this a chatbot
    are you human or a bot
    who am I speaking to
    you a bot?
    are you chatgpt
  `),
};
