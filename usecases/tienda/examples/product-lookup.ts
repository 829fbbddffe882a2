import { lines } from "porch";

export const productLookupExamples = {
  stock: lines(`
    tienen coca fría?
    tienes leche
    hay huevo?
    tendrás bolillos
    venden hielo
    manejan yakult?
    hay tortillas todavía
    de casualidad tienen pilas doble a
    tendrán chamoy
    oiga no tiene pan molido
    aún te quedan gansitos
    ya llegó el garrafón?
    ya les llegaron los nitos
    tienes chelas bien frías
    hay chescos?
    tiene velas de cumpleaños
    tienen tajín
    hay bubulubus
    tienes maizena?
    venden pañales etapa 4
    tendrá suavizante
    tienen coca de 2 litros
    hay sabritas de limón
    tienes de la deslactosada
    cuántas caguamas te quedan
    cuántos kilos de frijol tienes
    tienen 10 jarritos?
    ando buscando cloro
    busco alimento para gato
    quería saber si tienen queso panela
    me puedes checar si hay atún
    sabes si hay electrolit
    todavía hay jamón
    no tienes pepsi?
    tnes papel de baño
    ai leche lala
    tienen rockaleta
    sí manejan chiles en vinagre
    tienes cigarros sueltos
    cuentan con carbón
    hay en existencia aceite
    está disponible el nescafé
    coca
    leche?
    sabritas adobadas
    mazapán
    huevo
    pan bimbo
    y pepsi?
    y de 600?
    tienen kleenex y cotonetes
    hay jitomate y cebolla?
    aguacate tienes?
    venden curitas
    tienen tostachos
    ya se acabó el pan?
    manejan la marca zuko
    hay frutilupis
    tienes knorr suiza
    do you have coke
    is there any milk left
    do you sell batteries
    got any cold beer?
    have you got tortillas
    are eggs in stock
    do you carry gatorade
    i'm looking for toilet paper
    do you have kombucha
    how many sprites do you have
    any avocados today?
    tienes algo para la gripa
    do you have oreos
    do you have sunscreen
    do you sell tampons
    tienen vitacilina
    hay pelon pelo rico
    tienes canderel
    chocoretas
    tostachos?
    hay brillantina
    venden diurex
    tendrás alka seltzer
    disculpe la molestia, tendrá azúcar?
    perdón por molestar, hay crema
  `),
  price: lines(`
    cuánto cuesta la coca
    a cómo está el huevo
    a cómo el kilo de tortilla
    precio del garrafón
    cuánto vale el gansito
    en cuánto sale la caguama
    qué precio tiene el arroz
    a cuánto das el aguacate
    cuánto la leche
    cuanto x las sabritas
    en cuánto tienes el jamón
    me das el precio del aceite
    cuánto cuestan los pingüinos
    cuánto es de 3 cocas y un pan
    cuánto me saldría medio kilo de queso
    cuánto sería por dos leches
    costo del cloralex
    precio coca 600
    q precio tienen los chetos
    cuánto cuesta el fabuloso de litro
    a cómo andan los limones
    cuánto cuesta
    y cuánto vale esa
    a cuánto el six
    qué cuesta un boing
    cuánto está el kilo de azúcar
    cuánto salen los totis
    me cotizas 5 kilos de frijol
    precio de la nutella
    cuál es el precio del vaporub
    quiero saber cuánto cuesta el café
    ya subió el huevo?
    cuánto cobras por la bolsa de hielo
    a cómo la manteca
    cuánto cuesta el tang
    how much is a coke
    what's the price of eggs
    how much for two beers
    how much does the bread cost
    price of a kilo of tortillas
    how much are the skittles
  `),
  browse: lines(`
    qué refrescos tienes
    qué venden
    qué tienen de botanas
    de qué sabores hay sabritas
    qué marcas de leche manejan
    cuáles cervezas tienen
    qué hay de tomar
    tienes algo dulce
    algo para picar
    qué productos manejan
    pásame la lista de precios
    tienen catálogo
    algo de menos de 20 pesos
    qué me alcanza con 50 pesos
    qué hay por menos de 15
    lo más barato que tengas
    cuál es el refresco más barato
    qué galletas tienes de hasta 25 pesos
    qué tienes de limpieza
    qué me recomiendas para botanear
    qué tamaños de coca hay
    muéstrame los lácteos
    cuál es la cerveza más económica
    qué tipos de pan hay
    traigo 30 varos qué me das
    what do you sell
    what sodas do you have
    anything under 20 pesos
    what's your cheapest beer
    show me the snacks
    what kinds of chips are there
  `),
  objection: lines(`
    está muy caro
    uy qué caro
    no tienes algo más barato
    hay otro más económico
    déjamelo en 15
    me lo dejas más barato?
    hazme un descuento
    cuánto es lo menos
    en el oxxo está más barata la coca
    el huevo está carísimo
    me haces precio si llevo 10 cocas
    te doy 40 por el queso
    ándale rebájame algo
    se me hace mucho
    dame la leche a mitad de precio
    antes costaba menos
    no me alcanza
    me dijeron que la caguama estaba a 30
    that's too expensive
    can you give me a discount on the beer
    anything cheaper?
    it's cheaper at the other store
  `),
};
