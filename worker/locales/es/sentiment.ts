import type { SentimentLanguage } from "../../tools/packs/labelling/sentiment.ts";
import { EMOJI, weighted } from "../sentiment.ts";

export const sentiment: SentimentLanguage = {
  weights: [
    ...EMOJI,
    ...weighted(
      [
        3,
        `excelente*, excepcional*, fantástic*, maravill*, increíble, increíbles, perfect*, genial*, estupend*, magnífic*,
        espectacular*, impecable*, encant*, fascin*, amo, adoro, buenísim*, riquísim*, padrísim*, el mejor, la mejor,
        lo mejor, los mejores, de lujo, cinco estrellas, 5 estrellas`,
      ],
      [
        2,
        `buen, bueno, buena, buenos, buenas, bien, feliz, felices, contento, contenta, contentos, satisfech*, gusta, gustan,
        gustó, gustaron, disfrut*, recomiend*, recomend*, amable*, atento, atenta, atentos, agradable*, agradec*, agradezco,
        bonit*, lindo, linda, hermos*, precioso, preciosa, delicios*, rico, rica, ricos, ricas, sabros*, cómod*, confiable*, chido,
        chida, favorit*, felicidades, vale la pena`,
      ],
      [
        1,
        `gracias, mejor, rápid*, fácil*, útil, útiles, limpio, limpia, fresco, fresca, barat*, puntual*, eficiente*,
        resuelto, resolvieron, solucionaron, a tiempo, funciona, funcionó`,
      ],
      [0, "buenos días, buen día, buenas tardes, buenas noches, más bien"],
      [
        -1,
        `lento, lenta, lentos, lentísim*, llegó tarde, muy tarde, tardó, tardaron, retras*, demor*, caro, caros, muy cara,
        problema*, error, errores, difícil*, confus*, faltó, faltaron, perdido, perdida, mediocre*, preocupad*, queja*,
        incomplet*, sigo esperando`,
      ],
      [
        -2,
        `mal, malo, mala, malos, malas, roto, rota, rotos, rotas, rompió, dañad*, defectuos*, descompuest*, caducad*,
        podrid*, sucio, sucia, sucios, feo, fea, aburrid*, triste*, molest*, frustr*, decepci*, desilusion*, insatisfech*,
        inconforme*, arrepient*, groser*, desagradable*, incómod*, equivocad*, incorrect*, carísim*, falla, fallas, falló,
        ridícul*, harto, harta, no sirve, no sirven, no sirvió, no funciona, no funcionan, no funcionó,
        dejó de funcionar, nunca llegó, nunca más, pérdida de tiempo`,
      ],
      [
        -3,
        `pésim*, terrible*, horribl*, horror*, espantos*, fatal, malísim*, peor, peores, odio, odié, detesto, enojad*,
        furios*, indignad*, indignante, asco, asqueros*, inaceptable*, inútil*, incompetente*, basura, porquería*, mierda,
        estafa*, fraude*, robo, engaño*, vergüenza, pesadilla, desastre*`,
      ],
    ),
  ],
  negations: "no ni nunca jamas tampoco nada sin ningun ninguna ninguno poco".split(" "),
  intensifiers: "muy super tan bastante demasiado realmente totalmente sumamente completamente".split(" "),
  contrasts: ["pero", "sino", "embargo"],
  names: { positive: ["positivo", "positiva"], negative: ["negativo", "negativa"], neutral: ["neutro", "neutra"] },
};
