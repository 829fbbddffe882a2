import { lines } from "porch";

export const unknownExamples = {
  off_topic: lines(`
    what's the weather like today
    tell me a joke
    who won the game last night
    what's the capital of Australia
    write me a poem about the sea
    how do I bake sourdough
    what's 17 times 23
    translate good morning into German
    recommend a film for tonight
    who is the prime minister
    book me a flight to Rome
    play some jazz
    set an alarm for seven
    what's the price of bitcoin
    help me with my maths homework
    how tall is Everest
    write a python function to sort a list
    what is the meaning of life
    I have a headache, what should I take
    where is the nearest petrol station
    when is the next full moon
    how long does it take to boil an egg
    how much does an elephant weigh
    what should I cook for dinner
    do you like cats
    explain quantum physics
    who painted the Mona Lisa
    order me a pizza
    cancel my dentist appointment
    what time is it in Tokyo
    is it going to rain tomorrow
    give me some dating advice
    how do I fix a leaking tap
    which stocks should I buy
    what's in the news
    tell me a story
    how many people live in India
    what's your favourite colour
    my car won't start
    can dogs eat grapes
    where is Mount Kilimanjaro
    when did the second world war end
    how do I lose weight
    find me a hotel in Lisbon
    what's my bank balance
    turn off the kitchen lights
    summarise this article for me
    who should I vote for
    sing a song
    how far away is the sun
    are aliens real
    teach me Spanish
    what are the rules of chess
    I love football
    my neighbour is noisy
    how do I file my taxes
    call my mum
    what's a good name for a puppy
    why is the sky blue
    draft an email to my boss
    how many moons does Jupiter have
    how many ounces are in a pound
    how many calories in an avocado
    how much should I tip a waiter
    how much is a house in London
    how much water should I drink
    how long is the Nile
    how long do you roast a chicken
    how long is the drive to Chicago
    how old is the Queen
    how do I tie a tie
    how do I change a flat tyre
    how do I get rid of ants
    how do vaccines work
    how does a rainbow form
    how can I sleep better
    how to grow tomatoes
    when is Easter this year
    when was the telephone invented
    when does the sun set
    when will the bus come
    when is the world cup
    where do penguins live
    where can I park downtown
    where was Mozart born
    where should I go on holiday
    where did I leave my keys
    what is the largest ocean
    what does ubiquitous mean
    what's the exchange rate for yen
    what happened to the dinosaurs
    what year did the Titanic sink
    what's on tv
    what are the symptoms of flu
    what's the status of the strike
    what day is it
    what do you think about climate change
    what's the best way to learn piano
    what kind of wine goes with fish
    which is bigger, Mars or Venus
    which team is top of the league
    who wrote Hamlet
    who is the richest person alive
    who is the manager of Arsenal
    who sings this
    why do cats purr
    why did Rome fall
    is coffee bad for you
    is Pluto a planet
    are sharks mammals
    does sugar cause acne
    do you believe in ghosts
    do you know any riddles
    do fish sleep
    can you solve this equation
    can you write my cover letter
    can you recommend a podcast
    can I freeze cooked rice
    can humans live on Mars
    could you proofread my essay
    will it snow on Tuesday
    should I quit my job
    tell me a fun fact
    tell me about ancient Egypt
    give me a recipe for pancakes
    show me pictures of otters
    list the countries in Africa
    find a plumber near me
    look up the definition of irony
    check the football scores
    track my steps
    send a text to John
    remind me to water the plants
    add milk to the shopping list
    change my ringtone
    cancel my flight
    convert ten miles to kilometres
    open the garage door
    play my workout playlist
    reserve a table for two
    transfer money to my savings
    pay my electricity bill
    I need a lawyer for my divorce
    I need to find a babysitter
    I want to go skiing
    I want ice cream
    I'd like to learn to paint
    help me name my band
    help me study for an exam
    I'm bored
    I'm feeling sad today
    I had a terrible day at school
    my boss is awful
    my knee hurts
    my sister is getting married
    my train is late
    I lost my passport
    I broke my arm
    the traffic was horrible
    let's play a game
    talk to me about philosophy
    any news on the election
    any tips for a job interview
    write some SQL for me
    debug this script
    spell necessary
    flip a coin
    will you marry me
    I hate winter
    that film was rubbish
    who was the first person on the moon
    how big is the human brain
    how do I speak in public
    what does a travel agent earn
    my landlord raised the rent, is that legal
    how do I ask someone out
    how do I put out a grease fire
    what helps with sunburn
    when does the post office close
    where is the town hall
    my aunt arrived yesterday
    what's the first aid for a scald
    my shoulder hurts when I run
    I have a pollen allergy
    how does a jury decide in court
    what's the going price for a used tractor
    how much does a vet charge to spay a rabbit
    how much is my coin collection worth
    what does it cost to climb Everest
    how much do I owe on my student loan
    what are the fees at Oxford
    what was the closing price of silver
    how much did that striker sell for
    how much tax does a freelancer pay
    what's the cheapest supermarket in town
    how do I open a pension fund
    should I move my savings to another bank
    how do I raise my credit rating
    is now a good time to refinance
    how do people make money on the stock exchange
    which bank pays the best interest
    what's the limit for an overdraft
    help me draw up a household budget
    can I claim my garage on my tax return
    does home insurance pay for flooding
    which health plan covers physiotherapy
    what is the government's policy on immigration
    what are the rules for overtaking a cyclist
    what are a tenant's rights
    is it legal to keep a ferret
    am I allowed to camp on the beach
    when does the library close
    is the swimming pool open on mondays
    what hours does the zoo keep
    when will the heatwave end
    when is my sister's plane due
    when will the volcano erupt again
    when do the clocks go forward
    what happened in 1789
    who was king in 1500
    what's the square root of 1234
    give me a random number
    what's the number for the fire brigade
    what's the area code for Denver
    look up my cousin's address
    where can I get a haircut
    where can I go fishing around here
    find a vegan bakery close by
    find out how many bones a giraffe has
    check my cholesterol results
    check if the bridge is open
    show me my running times for the month
    show me how to fold a paper crane
    list the wives of Henry the eighth
    I need an update on the ceasefire
    any news about the royal family
    what's going on with the bus drivers
    what's the latest celebrity gossip
    how is the Nasdaq doing
    how did my team do
    get me seats for the ballet
    are there tickets left for the final
    cancel my piano lesson
    cancel the reminder for thursday
    change the channel
    change the wallpaper on my phone
    switch the thermostat to eco
    delete my browser history
    take a screenshot
    open the camera and film this
    how do I mute a group chat
    how do I back up my contacts
    why is my internet so slow
    which mobile network is the most reliable
    what's the best app for learning drums
    read out my voicemail
    tell dad I'm running late
    forward that email to Priya
    who keeps ringing me
    is my neighbour home
    what breed of horse is this
    what does this symbol mean
    is rice good for you
    what are some good names for a boat
    what are good exercises for the knees
    what's the best time to visit Vietnam
    what's the population of Canada
    do I need a visa for India
    what's there to do in Berlin
    how far is Texas from California
    what currency do they use in Norway
    I'd like to volunteer at a shelter
    I want to move to a bigger flat
    I have to find a new dentist
    I need someone to mow the lawn
    I need ideas for a science fair
    I want to know who built the pyramids
    I'd like some information on volcanoes
    I have a problem with moles in my lawn
    help me choose a hairstyle
    help me write a toast
    can you help me with fractions
    can you tell me why leaves turn red
    can you explain how tides work
    could you suggest a board game
    please summarise the plot of Macbeth
    please start the washing machine
    how do I repair a hole in a wall
    how do I replace a fuse
    how do I remove rust from a gate
    how do I train a puppy to sit
    how can I stop biting my nails
    how do you pronounce quinoa
    how do you play poker
    how often should I wash my hair
    how long does paint take to dry
    how long does milk keep
    how many days until halloween
    how many players are on a rugby side
    how fast can a cheetah run
    what's the right way to stack firewood
    what are the steps to becoming a judge
    what should I do about a wasp nest
    what happens if you swallow gum
    what happens when a star dies
    what causes hiccups
    what type of soil do ferns like
    what size engine does a lorry have
    what's the difference between a cold and flu
    which vitamins help with tiredness
    which actor won the most awards
    is it safe to run in the heat
    is there a cure for asthma
    are there bears in Scotland
    does the ferry take bikes
    do you know who won the war of the roses
    was Napoleon really short
    did it freeze last night
    has anyone swum the Atlantic
    my boiler is banging
    my tomatoes have black spots
    name three kinds of cloud
    define entropy
    research the history of tea for me
    compare diesel and electric vans
  `),
  unclear: lines(`
    asdfgh
    qwerty uiop
    ...
    blah blah
    xyz
    test
    lorem ipsum dolor
    banana
    the thing
    jkjkjk
    what
    huh
    purple monkey dishwasher
    aaaa
    sdkfj wer
    ?
    !!!
    zzzz
    hjkl hjkl
    fdsa fdsa gg
    eh
    um
    wut
    pardon
    I don't understand
    that
    the
    it is
    so
    and then
    stuff and things
    abc
    foo bar
    testing testing
    you know
  `),
};
