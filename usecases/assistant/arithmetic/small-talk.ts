/** Words that cannot change a sum that they stand beside. A word that is not here might, so the reader asks. */
export const SMALL_TALK = new Set(
  `i'm i've i'll i'd im am it's that's you're we're can could would will shall may might must need needs want wanted like love know
  knows tell give show say ask asking asked help helping try trying check checking verify confirm remind remember forgot
  forget wonder wondering curious think see look use using run crunch plug punch type put perform determine working work
  figure figuring calculating calculator calculation computation arithmetic equation expression problem puzzle exercise
  homework answer result solution steps step explain out here there now today again real really very super pretty simple
  easy little small fast asap right correct precise precisely exact actually anyway basically well um uh hmm oh ah yo hiya
  howdy dear friend buddy mate man dude bot assistant porch good great nice cool awesome perfect alright sure yes yeah yep
  sorry excuse pardon morning afternoon evening thank thx ty cheers appreciate appreciated much lot advance favor favour
  mind possible able chance happen idea any some something thing stuff your yours us mine me be been being did done doing
  got getting gives gets come comes go going let lets ahead way btw lol head stuck hand moment sec wait new amount
  gimme lemme wanna gonna gotta dunno ya u ur pls plz bro pal kindly hit shoot crank quickly honestly curiosity settle
  ayuda ayudas ayudar ayudame ayudarme echame mano puede pueden podria quisiera gustaria ocupo quiero sabe digas diga
  decirme dices das darme hacer hazme haces resolver resuelveme calculas sacas obtengo obtienes sale resulta pregunta duda
  rapida rapido rapidito operacion calculo calculadora tarea ejercicio problema respuesta mi mis tu te se yo es esta este
  favor porfavor porfis buenas buenos dias tardes noches amigo amiga disculpa perdon bueno bien pues ver vale muchas
  exacto aqui hoy usa usando viene vendria siendo seria sera queda quedaria equivale oiga oigan fijate mira checa chance
  paro porfi nomas ahorita entonces`.split(/\s+/),
);
