import { lines } from "porch";

export const webQuestionExamples = {
  search: lines(`
    search for reviews of electric bikes | look up the train times to Leeds | google the symptoms of hay fever
    search the web for sourdough recipes | find me information on solar panels | can you look up flights to Lisbon
    find articles about remote work online | do a search on the history of chess | latest news on the election
    check online whether the museum is open | find a good sushi place in Denver | research heat pumps for me
    busca reseñas de bicicletas eléctricas | búscame información sobre paneles solares | investiga la historia del ajedrez
    busca en internet recetas de pan | googlea vuelos a Lisboa | últimas noticias de las elecciones
    puedes buscar un buen restaurante en Puebla | averigua en la web si abre el museo`),
  fact: lines(`
    who wrote Middlemarch | what is the capital of Mongolia | how tall is Mount Kenya | when did the Berlin wall fall
    what's the weather like in Oslo today | who won the world cup in 2010 | how many people live in Jakarta
    where is Lake Titicaca | why is the sky blue | what does ephemeral mean | tell me about the Roman empire
    how do vaccines work | what is the price of gold right now | which planet has the most moons
    is it going to rain tomorrow in Dublin | who is the president of Chile | how do I get a wine stain out
    what time is it in Seoul | how far is the moon from the earth | explain photosynthesis | are tomatoes a fruit
    what year was the telephone invented | how many times has Italy won the cup | euro to yen exchange rate
    what is the average lifespan of a cat | how long does it take to boil an egg | who was the first person in space
    when is the next meeting of the central bank | what language do they speak in Brazil | best time to visit Peru
    I'm curious about volcanoes | I'd like to learn about Byzantine art | top films of 1994 | cheapest phones 2026
    what happened in 1848 | who won in 2004 | symptoms of gout | history of the bicycle | information on Iceland's geysers
    I want to know about the Silk Road | what's the population of Quito | what is the longest river in Asia
    me interesa la historia del tango | mejores películas de 1994 | qué pasó en 1910 | información sobre los ajolotes
    how do you cook quinoa | how do you tie a bowline | how can you tell if an avocado is ripe | what do you know about Saturn
    can you get me some facts on octopuses | cómo se hace el mole | qué sabes de Saturno
    quién escribió Rayuela | cuál es la capital de Mongolia | cuánto mide el Popocatépetl | cuándo cayó el muro de Berlín
    cómo está el clima en Monterrey | quién ganó el mundial de 2010 | cuántos habitantes tiene Lima
    dónde queda el lago Titicaca | por qué el cielo es azul | qué significa efímero | háblame del imperio romano
    cómo funcionan las vacunas | a cuánto está el dólar hoy | qué es la fotosíntesis | en qué año se inventó el teléfono
    va a llover mañana en Bogotá | quién fue la primera persona en el espacio`),
};

export const readPageExamples = {
  page: lines(`
    read https://example.com/post | summarize this page https://example.org/news/today | open www.example.net
    what does https://example.com/pricing say about discounts | can you read a web page for me | check out this link
    what's on this website | give me the gist of that article | what does the page say about parking
    open the first link | does the site mention opening hours | read the second result | what else does that page say
    lee https://example.com/nota | resume esta página https://example.org/hoy | abre este enlace
    qué dice la página sobre los precios | de qué trata este artículo | abre el primer resultado
    puedes leer un sitio web | revisa este link`),
};

export const documentQuestionExamples = {
  documents: lines(`
    what does the handbook say about sick leave | search my documents for the wifi password
    according to our policy how many vacation days do we get | what do my notes say about the launch
    look in the uploaded files for the budget | what is our expense policy | check the manual for how to reset it
    find the part of the contract about notice | is there anything in the docs about onboarding
    what's in the knowledge base about security | who approves travel in our company | in the file I uploaded, who is the owner
    what are our office hours | can employees work from home | what does the report conclude
    qué dice el manual sobre las vacaciones | busca en mis documentos la clave del wifi | cuál es nuestra política de gastos
    según el reglamento cuántos días de permiso tengo | revisa en los archivos que subí el presupuesto
    qué dicen mis notas del lanzamiento | qué dice el contrato sobre la renuncia | los empleados pueden trabajar desde casa`),
};
