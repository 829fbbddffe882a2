import type { Themes } from "../../memory/language.ts";
import { theme } from "../../memory/wording.ts";

export const themes: Themes = {
  work: theme(
    "trabajo, empleo, oficio, profesion, ocupacion, me dedico, chamba, negocio",
    `trabajo (?:en|de|como|para|desde), me dedico, jubilad[oa], estudiante, negocio,
    soy (?:[a-z]+(?:er[oa]|ora?|ista|ic[oa]|ante)|maestr[oa]|abogad[oa]|chofer|arquitect[oa])`,
  ),
  schedule: theme(
    "horario, turno, rutina, disponible, ocupad[oa], duermo, que (?:dia|hora), cuando(?=.* (?:estoy|conviene|prefiero))",
    `noche, manana, tarde, mediodia, madrugada, lunes, martes, miercoles, jueves, viernes, sabado, domingo, (?:fin(?:es)? de|entre) semana, turno,
    de las \\d+, viajo, de viaje, vacaciones, duermo`,
  ),
  home: theme(
    "vivo, ciudad, pueblo, pais, casa, vivienda, edificio, de donde soy",
    "vivo, vivimos, mude, mudamos, soy de, departamento, depa, casa, piso, rancho, edificio",
  ),
  access: theme(
    "puerta, entrar, entrada, acceso, escalera, repartidor, mensajero, dej(?:ar|en|an)",
    "porton, reja, puerta, timbre, interfon, toquen?, cochera, recepcion, portero, caseta, vecin[oa], elevador, ascensor, escalera",
  ),
  family: theme(
    "familia, familiare, pariente, hij[oa], nin[oa], casad[oa], pareja, con quien vivo",
    "espos[oa], marido, pareja, novi[oa], casad[oa], hij[oa], bebe, gemel[oa], mama, papa, madre, padre, herman[oa], abuel[oa], niet[oa], embarazada",
  ),
  pets: theme(
    "mascota, animal(?:es)?, raza",
    "mascota, perr(?:it)?[oa], cachorr[oa], gat(?:it)?[oa], loro, perico, conejo, hamster, caballo, tortuga",
  ),
  health: theme(
    "salud, medic[oa], enfermedad(?:es)?, padecimiento, padezco, condicion, discapacidad, movilidad",
    `alergi\\w+, intoleran\\w+, asma\\w*, diabet\\w+, artritis, migrana, hipertens\\w+, silla de ruedas, muleta, sord[oa], cieg[oa], daltonic[oa],
    embarazada, cirugia, lesion, dolor`,
  ),
  food: theme(
    "comida, comer, aliment\\w+, dieta",
    "vegan[oa], vegetarian[oa], kosher, halal, gluten, lactosa, no como, comer, carne, cacahuate, marisco, celiac[oa]",
  ),
  pastimes: theme(
    "pasatiempo, aficion(?:es)?, hobb(?:y|ie), tiempo libre, deporte, ejercicio, instrumento, musica",
    "pasatiempo, juego, toco, entreno, entrenando, maraton, corro, nado, yoga, gimnasio, pinto, tejo, colecciono, practico, me encanta",
  ),
  devices: theme(
    "compu(?:tadora)?, ordenador, laptop, dispositivo, sistema operativo, que (?:celular|telefono)",
    "linux, ubuntu, windows, mac, macbook, chromebook, pc, laptop, iphone, ipad, android, xbox, playstation",
  ),
  transport: theme(
    "coche, carro, auto, vehiculo, manejo, transporte",
    "manejo, conduzco, coche, carro, auto, camioneta, moto, bici(?:cleta)?, metro, autobus",
  ),
  money: theme("presupuesto, finanza, economi\\w+, ingreso", "presupuesto, ahorr\\w+, pension, quincena, me pagan"),
  studies: theme(
    "estudi(?:o|ando), aprendiendo, escuela, carrera",
    "estudi(?:o|ando|ante), aprendiendo, universidad, carrera, curso",
  ),
  age: theme("edad, cuantos anos, naci, cumple(?:anos)?", "tengo \\d+ anos, naci, cumpl(?:e|o|eanos)"),
  languages: theme("idioma, lengua, hablo", "hablo, idioma, lengua, bilingue"),
};
