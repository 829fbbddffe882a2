import { lines } from "../lines.ts";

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
    what are black holes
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
  `),
  unclear: lines(`
    asdfgh
    qwerty uiop
    ???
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
