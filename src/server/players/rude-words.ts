// The word lists of `rude-names.ts`, in lower case and without accents. All of them are model-labelled.

function list(text: string): readonly string[] {
  return text.trim().split(/\s*,\s*/);
}

/** Rude even inside a longer word, since real names hardly ever contain them. */
export const RUDE_ANYWHERE: readonly string[] = list(`
  bamboula, bougnoul, branlette, branleu, conasse, connard, connasse, couille, couillon, emmerd, encule, enfoire,
  enkule, fils de pute, grognasse, merdeu, nik ta mere, nique ta mere, nique ta race, nique ta soeur, partouz,
  pedophil, petasse, poufiasse, putain, salaud, salopard, salope, suce ma, suce moi, tafiole, tarlouz, ta gueule,
  trou du cul, youpin,

  arsehole, asshole, bitch, bullshit, cocksuck, dickhead, dumbass, faggot, fuck, hitler, jackass, kill yourself,
  neonazi, nigga, nigger, orgasm, paedophil, pornhub, pussy, shitface, shithead, sieg heil, white power
`);

/** Rude only as a whole word or its plural, since names contain them: Constance, Cassandra, Nazim. */
export const RUDE_ALONE: readonly string[] = list(`
  abruti, abrutie, batard, batarde, bicot, chiant, chiante, chieur, chieuse, chinetoque, conar, connar, cretin,
  cretine, debile, fdp, fiotte, gogol, imbecile, mongolien, nazie, negresse, nichon, nique, niquer, ntm, ordure, pd,
  pedo, sale arabe, sale juif, sale juive, sale noir, sale noire, sexe, sodomie, suceur, suceuse, tabarnak, ta mere,
  teub, trouduc, violeur, zob,

  anal, anus, arse, ass, asshat, bastard, big dick, boob, boobie, chink, cock, cum, cunt, douchebag, fag, fatass, fck,
  fcuk, fuk, fuker, fukin, fuking, fvck, gook, idiot, idiote, jizz, kike, kkk, kys, milf, moron, my dick, nazi, orgy,
  paki, penis, phuck, piss, porn, porno, raghead, rape, rapist, retard, retarded, sex, sexy, shit, shite, shitty,
  slut, slutty, spastic, spic, stfu, stupid, stupide, suck dick, tits, titties, towelhead, tranny, turd, twat, wank,
  wanker, wetback, whore
`);

/** Words that are often typed against an insult, with no space: "groscon". A longer form goes first. */
export const INSULT_PREFIXES: readonly string[] = list(`
  grosse, gros, sale, petite, petit, ptite, ptit, pauvre, vieux, vieille, espece de, tete de, big, dumb, fat, little
`);

/** Entries of `naughty-words` that also have an everyday meaning. */
export const HARMLESS_FRENCH: readonly string[] = list(`
  bander, bourre, bourree, folle, gerbe, gerber, gueule, meuf, pedale, peter, ramoner, tanche, trique
`);

/** Entries of `obscenity` whose patterns also match real names. The lists above hold most of them, more narrowly. */
export const TOO_BROAD_ENGLISH: readonly string[] = list(`
  abeed, abo, anal, anus, arse, ass, bastard, bitch, boob, chink, cock, cuck, cum, cunt, dick, dyke, fag, felch, fuck,
  hooker, jizz, kike, negro, nigger, orgasm, orgy, penis, piss, porn, prick, pussy, rape, retard, scat, semen, sex,
  shit, slut, tit, tranny, turd, twat, wank, whore
`);

/** Real names that the lists above would refuse. */
export const REAL_NAMES: readonly string[] = list(`
  annal, conn, cull, dildora, fagg, morron, pedde, putte, rappe, salopek, whitler, whittler
`);
