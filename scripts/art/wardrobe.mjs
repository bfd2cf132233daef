// The layers that people are made of, 14 pixels wide. Each gives its top row, then its front, back and right views.
// Letters: s skin, h hair, c clothes, t trim (capitals are lighter, and z, g, d and u their shades), e eye, r cheek,
// w and v white cloth, k leather, y brass.

/** @typedef {{ top: number, front: string, back?: string, side?: string }} Layer */

/** @satisfies {Record<string, Layer>} */
export const wardrobe = {
  head: {
    top: 7,
    front: `...ssssssss... ..ssssssssss.. ..ssssssssss.. ..ssssssssss.. .zssessssessz. .zssessssessz.
            ..srssssssrs.. ...zsszzssz...`,
    back: `...ssssssss... ..ssssssssss.. ..ssssssssss.. ..ssssssssss.. .zssssssssssz. .zssssssssssz.
           ..zssssssssz.. ...zzzzzzzz...`,
    side: `...ssssssss... ..ssssssssss.. ..ssssssssss.. ..ssssssssss.. ..sssssssess.. ..ssszsssesss.
           ..zsssssrsss.. ....zzssssz...`,
  },
  tunic: {
    top: 15,
    front: '....dCzzCd.... ...cCCccccd... ...cCcccccd... ...cccccccd... ...kkkyykkk... ...cccccddd...',
    back: '....dddddd.... ...cCCccccd... ...cCcccccd... ...cccccccd... ...kkkkkkkk... ...cccccddd...',
    side: '.....dddc..... ....dcccCC.... ....dccccC.... ....dccccc.... ....kkkkky.... ....ddcccc....',
  },
  skirt: {
    top: 20,
    front: '...cCcccccd... ..cCccdcccdd.. ..cCccdcccdd..',
    back: '...cCcccccd... ..cCccdcccdd.. ..cCccdcccdd..',
    side: '....dccccC.... ...ddccdccC... ...ddccdccC...',
  },
  apron: {
    top: 16,
    front: '.....w..w..... .....wwww..... .....wwww..... ...vvwwwwvv... ....wwwwwv.... ....wwwwvv....',
    back: '.....w..w..... ......ww...... .............. ...vvwwwwvv... .....w..w.....',
    side: '........w..... .........w.... .........w.... ...wvvvvww.... ........www... ........vww...',
  },
  scarf: {
    top: 15,
    front: '...tTTttttu... ....uuuutu.... ........tu....',
    back: '...tTTttttu... ....utuuuu.... .....tu.......',
    side: '....tttTTT.... ..ttuuuuu..... ..u...........',
  },
  pack: {
    top: 16,
    front: '....k......... ....k....k.... ....k....k....',
    back: '....kkkkkk.... ....KKKKKk.... ....kkyykk.... ....KKKKKk.... ....kkkkkk....',
    side: '..kkk......... .KKKk......... .ykkk......... .KKKk......... ..kkk.........',
  },
  shortHair: {
    top: 5,
    front: `....hhhh.h.... ..hhHHHhhhhh.. .hhHHhhhhhhhg. .hHhhhhhhhhgg. .hhhghhzghhgg. .hgzzgz..zzgg. .g..........g.`,
    back: `....hhhh.h.... ..hhHHHhhhhh.. .hhHHhhhhhhhg. .hHhhhhhhhhgg. .hhhhhhhhhhgg. .hhhhhhhhhggg. .ghhghhhghggg.
           ..gghgghgggg.. ...gggggggg...`,
    side: `...h.hhhh..... ..hhhHHHHhh... .hhhHHhhhhhhh. .hhhhhhhhhhhh. .ghhhhhhghzgg. .gghhhgz...... .gghg.g.......
           ..ggg......... ..gg..........`,
  },
  longHair: {
    top: 10,
    front: '.hh........hg. .hg........gg. hhg........ggg hhg........ggg .hgg......ggg. .gg........gg.',
    back: '.hhhhhhhhhhgg. .hhHhhhhhhhgg. hhhHhhghhhhggg hhhhhhghhhgggg .hhghhghhgggg. ..gghgggggg... ....gggggg....',
    side: '.ghhhh........ .ghhhh........ gghhhg........ gghhg......... .gghg......... .ggg..........',
  },
  bun: {
    top: 2,
    front: '.....hHHh..... ....hHhhhg.... .....tttt.....',
    back: '.....hHHh..... ....hHhhhg.... ....hhhhgg.... .....tttt.....',
    side: '..hHHh........ .hHhhhg....... .ghhgtt....... ..gtt.........',
  },
  pigtails: {
    top: 7,
    front: 'Ht..........th hh..........hg hh..........hg g............g',
    back: 'Ht..........th hh..........hg hh..........hg g............g',
    side: 'Hht........... hht........... hg............ g.............',
  },
  fringe: {
    top: 6,
    front: '....SSSsss.... ...SS......... .............. .H..........h. HHhHHh..HHhhhg .h..........g.',
    back: '....SSSsss.... ...SS......... .............. .H..........h. HHhhhhhhhhhhhg .hhHhhhhhhhgg. ..gghgghgggg..',
    side: '....SSSsss.... ...SS......... .............. .Hh........... HHhhh...HHH... .hhhg......... ..gg..........',
  },
  beard: {
    top: 13,
    front: '..h.hHHHHh.g.. ..hHhhzzhhhg.. ...hHhhhhhg... ....hhhhgg.... ......hg......',
    side: '......h..HHH.. ......hhhhhz.. .......hHhhh.. ........hhhg.. .........hg...',
  },
  moustache: { top: 13, front: '...hhhhhhhh... ...g......g...', side: '........hhhhh. ........g.....' },
  helmet: {
    top: 1,
    front: `......TT...... .....Tttu..... ......tu...... ....MMmmmn.... ...MMmmmmnn... ..mMmmmmmmnn.. ..mMmmmmmmnn..
            .MMMMmmmmmmnn. nnnnnnnnnnnnnn`,
  },
  brimmedHat: {
    top: 3,
    front: `....YYYyyy.... ...YYyyyyyx... ...Yyyyyyxx... ...tttttuuu... YYYYyyyyyyyyxx yYyyyyyyyyyxxx .xxxxxxxxxxxx.`,
  },
  cap: { top: 4, front: '...wwwwww..... ..wwwwwwwwv... .wwwwwwwwwvv.. .wwwwwwwwvvvv. .vvvvvvvvvvvv.' },
  featheredCap: { top: 2, front: '...........ww. ..........wwv. ...TTTTtttwv.. .TTTtttttttu.. .tttuuuuuuuuu.' },
  fiddle: { top: 14, front: '......w....... .......wKK...k ......KKwKkkk. ......KkKw.... .......KK.w...' },
  headscarf: {
    top: 3,
    front: '........Tt.... ....TTTtTtu... ..TTTttttutu.. .TTtttyytttuu. .Tttuuyyuttuu. .tuu......uuu.',
    back: '....Tt........ ....TtTttuu... ..TTTtttttuu.. .TTttttttttuu. .Tttttuutttuu. .tuuuutTuuuuu. ......tu......',
    side: '.......Tt..... ....TTTtTt.... ..TTTttttttt.. .TTttttttttyy. .Ttttttuuuuyy. Ttuuuuu....... tu............',
  },
};
