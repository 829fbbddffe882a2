import { lines } from "porch";

export const writingExamples = {
  writing: lines(`
    write a short poem about autumn | draft an email thanking my landlord | translate good luck into French
    rewrite this to sound more polite: send me the file | tell me a joke | give me name ideas for a bakery
    summarize this text: the committee met and agreed to wait | fix the grammar in this sentence | compose a haiku on rain
    make up a bedtime story about a fox | come up with a slogan for my gym | how do you say thank you in German
    write a message declining the meeting | brainstorm gift ideas for my dad | make this shorter and friendlier
    escribe un poema corto sobre el otoño | redacta un correo para mi casero | traduce buena suerte al francés
    cuéntame un chiste | dame ideas de nombres para una panadería | corrige la ortografía de esta frase
    inventa un cuento sobre un zorro | reescribe esto en tono formal | resume este texto: el comité decidió esperar`),
};

export const taskExamples = {
  steps: lines(`
    find the population of Norway and divide it by 12 | what is half of the height of Mount Fuji
    look up the price of silver and multiply it by 40 | what's the cube root of the distance to Mars
    how much taller is Everest than Denali | search for the rainfall in Bergen and then double it
    compare the populations of Ghana and Nepal | find the age of the oldest tree, then square it
    what is 7 percent of the area of Texas | search for news on batteries and write a tweet about it
    find out when the eclipse is and schedule a meeting then | plan a weekend in Rome for me
    add the lengths of the Nile and the Amazon | look up the exchange rate and convert 300 euros to yen
    busca la población de Noruega y divídela entre 12 | cuál es la mitad de la altura del Fuji
    averigua el precio de la plata y multiplícalo por 40 | compara la población de Ghana y Nepal
    cuánto es el doble de la distancia a Marte | busca noticias de baterías y escribe un tuit
    planea un fin de semana en Roma`),
};

export const unknownExamples = {
  unclear: lines(`
    asdf | hmm | ??? | the thing | blah blah | what | huh | that one | qwerty uiop | so | banana | and then
    eh | la cosa esa | mmm | este | qué | y luego`),
  cannot: lines(`
    turn off the kitchen lights | order me a pizza | send an email to my boss | play some jazz | call my mum
    transfer money to my savings | book me a flight to Madrid | text Sam that I'm late | set an alarm | get me a taxi
    apaga las luces | pídeme una pizza | mándale un mensaje a mi jefe | pon música | cómprame un boleto de avión`),
};
