// The thirteen pictures, in the order of their names in faces.c. Each is drawn
// at five sizes.
#include "memory/table/view.h"

// clang-format off
static const char *const LARGEST[] = {
    // heart, sun, tree, fish
    "................. ........o........ ......ggggg...... ..............b..",
    "..rrrr.....rrrr.. ..o.....o.....o.. ....ggggggggg.... ................b",
    ".rrrrrr...rrrrrr. ...o.........o... ..ggggggggrgggg.. ......aaa........",
    "rrpprrrr.rrrrrrrr ......ooooo...... .ggggrgggggggggg. .......aaaa...b..",
    "rpprrrrrrrrrrrrrr .....oyyyyyo..... .ggggggggggggggg. a.....bbbbbbb....",
    "rprrrrrrrrrrrrrrr ....oyyyyyyyo.... gggggggggggggrggg aa...bbbbbbbbb...",
    "rrrrrrrrrrrrrrrrr ....oykyyykyo.... gggrggggrgggggggg aaa.bbbbbbbwwbb..",
    "rrrrrrrrrrrrrrrrr ooo.oyyyyyyyo.ooo ggggggggggggggggg .aabbbbbbbbwkbbb.",
    ".rrrrrrrrrrrrrrr. ....oykyyykyo.... .gggggggggrggggg. .aabbbbaabbbbbbbb",
    "..rrrrrrrrrrrrr.. ....oyykkkyyo.... ..ggggggggggggg.. .aabbbaaabbbbbb..",
    "...rrrrrrrrrrr... .....oyyyyyo..... ....gg.nnn.gg.... aaa.bbbbbbbbbbbb.",
    "....rrrrrrrrr.... ......ooooo...... .......nnn....... aa...bbbbbbbbbb..",
    ".....rrrrrrr..... ...o.........o... .......nnn....... a.....bbbbbbb....",
    "......rrrrr...... ..o.....o.....o.. .......nnn....... ........aaa......",
    ".......rrr....... ........o........ .......nnn....... .......aa........",
    "........r........ ................. .....nnnnnnn..... .................",
    // house, car, flower, cat
    "........r........ ................. .......ppp....... ..o...........o..",
    ".......rrr..nn... ................. ......ppppp...... ..oo.........oo..",
    "......rrrrr.nn... ................. ...ppp.ppp.ppp... ..opo.......opo..",
    ".....rrrrrrrnn... ....vvvvvvv...... ..pppppyyyppppp.. ..oppo.....oppo..",
    "....rrrrrrrrr.... ...vsssvsssv..... ..ppppyyyyypppp.. ..ooooooooooooo..",
    "...rrrrrrrrrrr... ..vssssvssssv.... ...ppppyyypppp... ..ooooooooooooo..",
    "..rrrrrrrrrrrrr.. ..vssssvsssssv... .....ppppppp..... .ooooooooooooooo.",
    ".rrrrrrrrrrrrrrr. vvvvvvvvvvvvvvvv. ....pppp.pppp.... .ooookkoookkoooo.",
    "rrrrrrrrrrrrrrrrr rvvvvvvvvvvvvvvyy ....pppp.pppp.... .ooookkoookkoooo.",
    "..yyyyyyyyyyyyy.. vvvvvvvvvvvvvvvvv .....pp.g.pp..... .ooooooooooooooo.",
    "..ybbbyyyynnnyy.. vvvkkkvvvvvkkkvvv ........g........ kkkoooorrrooookkk",
    "..ybbbyyyynnnyy.. vvkkkkkvvvkkkkkvv ..ggg...g...ggg.. ..ooooooroooooo..",
    "..ybbbyyyynnnyy.. ..kkwkk...kkwkk.. ..gggg..g..gggg.. kkkoookokokoookkk",
    "..yyyyyyyynnnyy.. ..kkkkk...kkkkk.. ...gggg.g.gggg... ...ooookokoooo...",
    "..yyyyyyyynnnyy.. ...kkk.....kkk... .....ggggggg..... ...ooooooooooo...",
    "ggggggggggnnngggg ................. ........g........ .....ooooooo.....",
    // boat, star, umbrella, moon
    "........n........ ........o........ ........k........ ......ooooo......",
    "........nr....... .......ooo....... .....bbbybbb..... ....ooyyo........",
    ".......ynrr...... .......oyo....... ...bbbbyyybbbb... ...oyyyo.........",
    "......yynrrr..... ......ooyoo...... ..bbbbyyyyybbbb.. ..oyyyo......b...",
    ".....yyynrrrr.... ......oyyyo...... .bbbbbyyyyybbbbb. ..oyyyo.....bbb..",
    "....yyyynrrrrr... oooooooyyyooooooo .bbbbyyyyyyybbbb. .oyyyo.......b...",
    "...yyyyynrrrrrr.. .oyyyyyyyyyyyyyo. bbbbbyyyyyyybbbbb .oyyyo...........",
    "..yyyyyynrrrrrrr. ..oyyyyyyyyyyyo.. bbbbbyyyyyyybbbbb .oyyyo...........",
    ".yyyyyyynrrrrrrr. ...oyyyyyyyyyo... b...b...k...b...b .oyyyo...........",
    "........n........ ....oyyyyyyyo.... ........k........ .oyyyyo..........",
    "nnnnnnnnnnnnnnnnn ....oyyyyyyyo.... ........k........ .oyyyyo........o.",
    ".nnnnnnnnnnnnnnn. ...oyyyyoyyyyo... ........k........ ..oyyyyoo....ooo.",
    "..nnnnnnnnnnnnn.. ...oyyoo.ooyyo... ........k........ ..oyyyyyyooooyo..",
    "...nnnnnnnnnnn... ..oyoo.....ooyo.. ....k...k........ ...oyyyyyyyyyo...",
    "bb.bbb.bbb.bbb.bb ..ooo.......ooo.. ....k...k........ ....ooyyyyyoo....",
    "bbbbbbbbbbbbbbbbb ..o...........o.. .....kkk......... ......ooooo......",
    // butterfly
    ".....k.....k.....",
    ".vvv..k...k..vvv.",
    "vvvvv..k.k..vvvvv",
    "vvyyvv..k..vvyyvv",
    "vvyyvvv.k.vvvyyvv",
    "vvvvvvvvkvvvvvvvv",
    ".vvvvvvvkvvvvvvv.",
    "..vvvvvvkvvvvvv..",
    "....ppppkpppp....",
    "..ppppppkpppppp..",
    ".pppppppkppppppp.",
    ".ppyypppkpppyypp.",
    ".ppyypp.k.ppyypp.",
    ".ppppp..k..ppppp.",
    "..ppp.......ppp..",
    "................."};

static const char *const LARGE[] = {
    // heart, sun, tree, fish, house
    "..rrr...rrr.. .o....o....o. ....ggggg.... ............. ......r......",
    ".rrrrr.rrrrr. ..o...o...o.. ..ggggggggg.. .....aaa..... .....rrr.n...",
    "rrpprrrrrrrrr ....yyyyy.... .gggrggggggg. a....bbbbb... ....rrrrrn...",
    "rrprrrrrrrrrr ...yyyyyyy... .gggggggrggg. aa..bbbbbbb.. ...rrrrrrr...",
    "rrrrrrrrrrrrr ...yyyyyyy... .ggggggggggg. aaabbbbbbwkb. ..rrrrrrrrr..",
    ".rrrrrrrrrrr. oo.yyyyyyy.oo .gggggrggggg. .aabbbbbbbbbb .rrrrrrrrrrr.",
    "..rrrrrrrrr.. ...yyyyyyy... ..ggggggggg.. aaabbbaabbb.. ..yyyyyyyyy..",
    "...rrrrrrr... ...yyyyyyy... .....nnn..... aa..bbbbbbbb. ..ybbyynnyy..",
    "....rrrrr.... ....yyyyy.... .....nnn..... a....bbbbb... ..ybbyynnyy..",
    ".....rrr..... ..o...o...o.. .....nnn..... ......aa..... ..yyyyynnyy..",
    "......r...... .o....o....o. ....nnnnn.... ............. ..yyyyynnyy..",
    // car, flower, cat, boat, star
    "............. .....ppp..... .o.........o. ......n...... ......o......",
    "...vvvvvv.... ..pp.ppp.pp.. .oo.......oo. ......nr..... .....ooo.....",
    "..vssvsssv... ..pppyyyppp.. .opo.....opo. .....ynrr.... .....oyo.....",
    "..vssvssssv.. ..pppyyyppp.. .ooooooooooo. ....yynrrr... oooooyyyooooo",
    "vvvvvvvvvvvv. ....ppppp.... .ooooooooooo. ...yyynrrrr.. .oyyyyyyyyyo.",
    "vvvvvvvvvvvvy ...ppp.ppp... .oookoookooo. ..yyyynrrrrr. ..oyyyyyyyo..",
    "vvkkkvvvkkkvv ....p.g.p.... .oookoookooo. ......n...... ...oyyyyyo...",
    "vvkwkvvvkwkvv ..gg..g..gg.. kkoooorooookk nnnnnnnnnnnnn ...oyyoyyo...",
    "..kkk...kkk.. ..ggg.g.ggg.. .ooookokoooo. .nnnnnnnnnnn. ..oyoo.ooyo..",
    "............. ....ggggg.... kkoooooooookk ..nnnnnnnnn.. ..ooo...ooo..",
    "............. ......g...... ...ooooooo... bbbbbbbbbbbbb ..o.......o..",
    // umbrella, moon, butterfly
    "....bbybb.... ....oooo..... ....k...k....",
    "..bbbyyybbb.. ...oyo....... vvv..k.k..vvv",
    ".bbbyyyyybbb. ..oyo....b... vvvv..k..vvvv",
    "bbbbyyyyybbbb .oyyo...bbb.. vyyvv.k.vvyyv",
    "bbbbyyyyybbbb .oyyo....b... vvvvvvkvvvvvv",
    "b..b..k..b..b .oyyo........ .vvvvvkvvvvv.",
    "......k...... .oyyo........ ...pppkppp...",
    "......k...... .oyyyo.....o. .pppppkppppp.",
    "......k...... ..oyyyooooo.. .pypp.k.ppyp.",
    "...k..k...... ...oyyyyyo... .ppp..k..ppp.",
    "....kk....... ....ooooo.... ..p.......p.."};

static const char *const MEDIUM[] = {
    // heart, sun, tree, fish, house, car, flower
    ".rr...rr. o...o...o ...ggg... ......... ...rrr... ......... ..p.p.p..",
    "rrrr.rrrr .o.yyy.o. .ggggggg. ....bbb.. ..rrrrr.. ..vvvvv.. ..ppppp..",
    "rrrrrrrrr ..yyyyy.. ggggggggg b..bbbbb. .rrrrrrr. ..vsvsv.. ..ppppp..",
    "rrrrrrrrr ooyyyyyoo ggggggggg bbbbbbwbb rrrrrrrrr vvvvvvvvv ...ppp...",
    ".rrrrrrr. ..yyyyy.. .ggggggg. bbbbbbbbb .yyyyyyy. vvvvvvvvy .g..g..g.",
    "..rrrrr.. .o.yyy.o. ...nnn... b..bbbbb. .ybbynny. vkkvvvkkv .gg.g.gg.",
    "...rrr... o...o...o ...nnn... ....bbb.. .yyyynny. .kk...kk. ..ggggg..",
    "....r.... ......... ...nnn... ......... .yyyynny. ......... ....g....",
    // cat, boat, star, umbrella, moon, butterfly
    ".o.....o. ....nr... ....o.... ...bbb... ...ooo... ...k.k...",
    ".oo...oo. ...ynrr.. ....o.... .bbbybbb. ..oyy.... vv..k..vv",
    ".ooooooo. ..yynrrr. ...ooo... bbbyyybbb .oyy...b. vvv.k.vvv",
    ".okoooko. .yyynrrrr ooooooooo bbbyyybbb .oyy..... vyvvkvvyv",
    ".okoooko. ....n.... .ooooooo. ....k.... .oyy..... .vvvkvvv.",
    "koooroook nnnnnnnnn ..ooooo.. ....k.... .oyyy...o ..ppkpp..",
    ".ookokoo. .nnnnnnn. ..oo.oo.. ..k.k.... ..oyyyyo. .pppkppp.",
    "..ooooo.. bbbbbbbbb .oo...oo. ..kkk.... ...oooo.. .pp...pp."};

static const char *const SMALL[] = {
    // heart, sun, tree, fish, house, car, flower
    ".rr.rr. o..o..o ..ggg.. ....... ...r... ....... .p.p.p.",
    "rrrrrrr ..yyy.. .ggrgg. ...bbb. ..rrr.. .vvvv.. .ppppp.",
    "rrrrrrr .yyyyy. ggggggg a.bbbbb .rrrrr. .vssvv. .ppppp.",
    "rrrrrrr oyyyyyo grgggrg abbbbkb rrrrrrr vvvvvvv ..ppp..",
    ".rrrrr. .yyyyy. .ggngg. a.bbbbb .yyyyy. vvvvvvy g..g..g",
    "..rrr.. ..yyy.. ...n... ...bbb. .ybyny. .kk.kk. .g.g.g.",
    "...r... o..o..o ..nnn.. ....... .yyyny. ....... ..ggg..",
    // cat, boat, star, umbrella, moon, butterfly
    "o.....o ...r... ...o... ..bbb.. ..ooo.. ..k.k..",
    "oo...oo ..yrr.. ..ooo.. .bbybb. .oyy... vv.k.vv",
    "ooooooo .yyrrr. ooooooo bbyyybb oyy..b. vvvkvvv",
    "okoooko ...n... .ooooo. ...k... oyy.... .vvkvv.",
    "ooorooo nnnnnnn ..ooo.. ...k... oyy.... ..pkp..",
    "kokokok .nnnnn. .oo.oo. .k.k... .oyyy.o .ppkpp.",
    ".ooooo. bbbbbbb .o...o. .kkk... ..oooo. .pp.pp."};

static const char *const SMALLEST[] = {
    // heart, sun, tree, fish, house, car, flower
    "..... ..... ..g.. ..... ..r.. ..... p.p.p",
    "rr.rr o.o.o .ggg. ..bb. .rrr. .vv.. ppppp",
    "rrrrr .yyy. ggggg a.bbb rrrrr .vsv. ppppp",
    "rrrrr oyyyo ggggg abbkb yyyyy vvvvv .ppp.",
    ".rrr. .yyy. .ggg. a.bbb ybyny vvvvy ..g..",
    "..r.. o.o.o ..n.. ..bb. yyyny .k.k. g.g.g",
    "..... ..... ..n.. ..... ..... ..... .ggg.",
    // cat, boat, star, umbrella, moon, butterfly
    "o...o ..r.. ..... .bbb. ..ooo .k.k.",
    "oo.oo ..rr. ..o.. bbybb .oy.. v.k.v",
    "ooooo ..rrr ..o.. byyyb oy... vvkvv",
    "okoko ..n.. ooooo ..k.. oy..b .vkv.",
    "ooroo nnnnn .ooo. ..k.. oy... .pkp.",
    ".ooo. .nnn. .o.o. k.k.. .oy.. pp.pp",
    "..... bbbbb o...o kkk.. ..ooo ....."};

static const char *const QUESTION_ROWS[] = {
    ".###.",
    "##.##",
    "...##",
    "..##.",
    ".....",
    "..##."};
// clang-format on

const Sheet QUESTION = {{5, 6}, QUESTION_ROWS};

Sheet picturesFor(Size room)
{
    static const Sheet sheets[] = {{{17, 16}, LARGEST},
                                   {{13, 11}, LARGE},
                                   {{9, 8}, MEDIUM},
                                   {{7, 7}, SMALL},
                                   {{5, 7}, SMALLEST}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(sheets) && !sizeFits(sheets[i].size, room)) {
        i++;
    }
    return sheets[i];
}
