// The short, everyday words that the easy bot knows, in English and in French.

import type { Dictionary } from "../../../kernel/dictionary.ts";
import { fold } from "../rules/letters.ts";

const EN = `
act add age ago aid aim air also and ant ants any ape are arm arms art ash ask ate bad bag ball bat bats bear beat
bed beds bee bees beg bell belt best big bike bin bird bit bite blue boat bone book boot bow box boy bug bun bus but
buy cake came can cap car care cars cat cats coat cold come cone cook cool corn cow cry cup cut dad dark date day
dear deer den dice did dig dip dirt dish does dog dogs doll done door dot dry dust each ear ears earth east easy eat
eats egg elf end eye eyes face fan far farm fast fat fed feet few fin find fine fire fish fit five fix fly food foot
for four fox free frog fun fur game gas gate gave get gets girl give goat goes gold gone good got green gum had hair
ham hand hard has hat hate hats have hay head hear heart heat heel help hen hens her here hero hid hide hill him hip
his hit hits hold hole home hop hope horn horse hose hot hour house how hug hurt hut ice idea ink into iron its jam
jar jet job joy key kid kit kite knee lake land lap last late lay leaf led left leg legs let lets lid lie life like
line lion lip list lit live log long lose lost lot love low mad made make man map mat may meal meat meet men met
mice milk mine mix moon mop more most mud mug name nap near neat need nest net nets new nice nine nod nose not note
now nut nuts oak oar oat odd off oil old once one open our out oven owl own pan pat paw pay pea pear pen pens pet
pets pie pies pig pigs pin pit play pool pop pot pots put rag rain ran rat rats raw read real red rest rib rice ride
ring rip road rock rod roof room root rope rose rot row rub rug run sad safe said sail salt same sand sat saw say
sea seat see seed seen sees send sent set sew she sheep ship shirt shoe shop show shy side sing sip sit sits six ski
sky slow snow soap sock soft some son song soon soup star stay step stone stop store sun tag tail take tale tall tan
tap tea team tear tell ten tent test that the them then they thin this three tie ties tiger time tin tiny tip toe
toes told too top town toy toys train tree true try tub two use van vet wait want war was wash water way wear web
week went were west wet what when who why wide win wind wise wish with won wood word year yes yet you zoo`;

const FR = `
aide aile aime aimer air ami amie amis ans arbre arc arme art auto avec avion bain bal banc bas base beau bec bien
bise bleu blé bois bol bon bout bras bus but bébé café cage car cave cent ces cet chat ciel cire clé coin col coq
cou cour cri cube côté dame dans date dent des deux dire dit dix don dort dos doux drap duo dur dure dés eau elle
est face faim fait fer feu fil fils fin fine fini foi fois fort fou four fée fête gant gare gel gris gros haut hier
huit ici idée jeu jeux joie joli joue jour jupe jus lac laid lait lame lapin lave lent les lieu lime lin lion lire
lit lits livre loi loin long loup luge lui lune lève mai main mais mal mare mari matin menu mer merci mers mes met
midi mie mine mis moi mois mon mort mot moto mots mur murs mère nage nain net neuf nez nid nids noir noix nom non
nos note nous nuit nul née ogre oie oies ont onze oui ours page pain papa par parc part pas peau peu peur pie pied
pile pin pire plat pli pneu poil poire pois pont port porte pose pot pou pour pris près pré puis pur père que qui
rame rare rat rats reine repas ride rien rire rit rive riz robe roi rois rond rose roue route rue rues ruse rêve sac
sage sain sais sait sale salon sang sans sapin saut sec sel sens sept ses seul singe six ski soi soif soin soir sol
son sont sort sous sud suis sur table tante tape tard tarte tas taxi terre tes thé tige tigre tir tire toi toit ton
tour tous tout train tri trop trou très tête une uns vas vase veau vent ver vers vert vide vie vin vis vit vite voir
voix vol vos vrai vue vélo zoo âge âne ânes école élu épée été être île îles œil œuf`;

const byLetters = (text: string): Map<string, string> =>
  new Map(
    text
      .trim()
      .split(/\s+/)
      .map((word) => [fold(word), word]),
  );

/**
 * The words' spellings, by their plain letters. They are picked one by one, since a frequency list ranks ALE and LIA
 * among everyday words.
 */
export const CHILD_WORDS: Readonly<Record<Dictionary, ReadonlyMap<string, string>>> = {
  en: byLetters(EN),
  fr: byLetters(FR),
};
