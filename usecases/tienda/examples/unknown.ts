import { lines } from "porch";

export const unknownExamples = {
  offTopic: lines(`
    quién ganó el partido de ayer
    cómo va a estar el clima mañana
    cuéntame un chiste
    cuál es la capital de Australia
    ayúdame con mi tarea de matemáticas
    escribe un poema de amor
    qué opinas del presidente
    cuánto es 45 por 12
    a cómo está el dólar
    cuánto vale un bitcoin
    recomiéndame una película
    cómo se hace el pozole
    dame una receta de flan
    qué hora es en Japón
    tienes novia
    tienes hijos?
    hay vida en Marte
    hay tráfico en el periférico
    cuánto mide la torre Eiffel
    cuántos años tiene Messi
    quiero aprender inglés
    necesito un abogado para mi divorcio
    dame un consejo para dormir
    pídeme un uber
    pon música de banda
    traduce esto al francés
    cuál es mi horóscopo
    me duele la cabeza, qué hago
    cómo arreglo mi computadora
    quién descubrió América
    a qué hora juega el Cruz Azul
    dónde queda Cancún
    cuánto cuesta un vuelo a Madrid
    hazme un programa en python
    qué significa soñar con víboras
    cuál es el sentido de la vida
    mi perro no quiere salir a pasear
    ayer fui al cine con mi prima
    cómo saco mi curp
    resérvame un hotel
    cuántas calorías quema correr
    qué noticias hay hoy
    cambia mi contraseña de facebook
    va a llover hoy?
    explícame la fotosíntesis
    cántame una canción
    por quién debo votar
    cómo bajo de peso
    quiero ser millonario
    cuándo es el próximo eclipse
    mi equipo perdió otra vez
    quién canta esa canción
    what's the weather like
    who won the game last night
    tell me a joke
    write me an essay about history
    what is the capital of peru
    how much is a flight to paris
    how do i fix my car
    set an alarm for 7
    how many planets are there
    what's the stock market doing
    can you recommend a good book
    do you have feelings
    i need a new job
    how do i cook a steak
    when was the first moon landing
    play some jazz
    where is the nearest airport
    how tall is mount everest
    what year did the war end
    is it safe to travel to brazil
    find me a plumber
    why is the sky blue
    give me directions to the stadium
    tell me about the roman empire
    what should i name my cat
    show me the latest news
    cuánto es 7 por 9
    cuánto da 120 entre 4
    receta para hacer tamales
    cómo preparo arroz con leche
    quiero sacar un crédito hipotecario
    necesito un dentista
    tienes miedo a la muerte
    hay escuela el lunes?
    hay partido hoy?
    cuánto cuesta un carro nuevo
    quiero bajar una app
    el café hace daño?
    dame los números de la lotería
    busco trabajo de chofer en Monterrey
    cuánto gana un diputado
    dime algo bonito
    qué día es hoy
    de qué color es el sol
    how many ounces are in a cup
    how much does an elephant weigh
    what is the price of gold today
    how much should i save for retirement
    i want to learn the guitar
    can you book me a table for two
    are there any concerts this weekend
    is there a cure for the flu
    what are the symptoms of diabetes
    how do i change a tire
    call my mom
    send an email to my boss
    who is the richest man in the world
    what time does the movie start
    how long do turtles live
    get me a taxi
    what's the best way to lose weight
    how do i get rid of ants
    turn off the lights
    what does this word mean
    i need help with my taxes
    where can i watch the super bowl
    can dogs eat chocolate
    what are the rules of chess
    how can i renew my passport
    my phone won't turn on
    which team has the most championships
    please read my messages
    what kind of tree is this
    when does summer begin
    how many people live in china
    change my ringtone
    does my insurance cover surgery
    what happened in congress today
    who wrote don quixote
    i'd like to know about black holes
  `),
  unclear: lines(`
    asdfgh
    jsjsjs kkk
    mmm
    eso
    ???
    qwerty 123
    lo de la otra vez
    pues este
    xd
    el coso ese
    blah blah
    zzz
    ñlkjh
    fdsfsd sdf
    wertyu
  `),
};
