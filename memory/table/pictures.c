#include "memory/table/view_private.h"

#include "common/base/macros.h"

// Each picture is drawn at five sizes, side by side.
enum { SHEET_WIDTH = 59 };

static const struct {
    int left;
    Size size;
} DRAWINGS[] = {
    {0, {17, 16}}, {19, {13, 11}}, {34, {9, 8}}, {45, {7, 7}}, {54, {5, 7}}};

// In the order of their names in faces.c.
const Picture PICTURES[NUM_OF_VALUES] = {
    // heart
    {{NULL},
     ".................  ..rrr...rrr..  .rr...rr.  .rr.rr.  ....."
     "..rrrr.....rrrr..  .rrrrr.rrrrr.  rrrr.rrrr  rrrrrrr  rr.rr"
     ".rrrrrr...rrrrrr.  rrpprrrrrrrrr  rrrrrrrrr  rrrrrrr  rrrrr"
     "rrpprrrr.rrrrrrrr  rrprrrrrrrrrr  rrrrrrrrr  rrrrrrr  rrrrr"
     "rpprrrrrrrrrrrrrr  rrrrrrrrrrrrr  .rrrrrrr.  .rrrrr.  .rrr."
     "rprrrrrrrrrrrrrrr  .rrrrrrrrrrr.  ..rrrrr..  ..rrr..  ..r.."
     "rrrrrrrrrrrrrrrrr  ..rrrrrrrrr..  ...rrr...  ...r...  ....."
     "rrrrrrrrrrrrrrrrr  ...rrrrrrr...  ....r....                "
     ".rrrrrrrrrrrrrrr.  ....rrrrr....                           "
     "..rrrrrrrrrrrrr..  .....rrr.....                           "
     "...rrrrrrrrrrr...  ......r......                           "
     "....rrrrrrrrr....                                          "
     ".....rrrrrrr.....                                          "
     "......rrrrr......                                          "
     ".......rrr.......                                          "
     "........r........                                          "},
    // sun
    {{NULL},
     "........o........  .o....o....o.  o...o...o  o..o..o  ....."
     "..o.....o.....o..  ..o...o...o..  .o.yyy.o.  ..yyy..  o.o.o"
     "...o.........o...  ....yyyyy....  ..yyyyy..  .yyyyy.  .yyy."
     "......ooooo......  ...yyyyyyy...  ooyyyyyoo  oyyyyyo  oyyyo"
     ".....oyyyyyo.....  ...yyyyyyy...  ..yyyyy..  .yyyyy.  .yyy."
     "....oyyyyyyyo....  oo.yyyyyyy.oo  .o.yyy.o.  ..yyy..  o.o.o"
     "....oykyyykyo....  ...yyyyyyy...  o...o...o  o..o..o  ....."
     "ooo.oyyyyyyyo.ooo  ...yyyyyyy...  .........                "
     "....oykyyykyo....  ....yyyyy....                           "
     "....oyykkkyyo....  ..o...o...o..                           "
     ".....oyyyyyo.....  .o....o....o.                           "
     "......ooooo......                                          "
     "...o.........o...                                          "
     "..o.....o.....o..                                          "
     "........o........                                          "
     ".................                                          "},
    // tree
    {{NULL},
     "......ggggg......  ....ggggg....  ...ggg...  ..ggg..  ..g.."
     "....ggggggggg....  ..ggggggggg..  .ggggggg.  .ggrgg.  .ggg."
     "..ggggggggrgggg..  .gggrggggggg.  ggggggggg  ggggggg  ggggg"
     ".ggggrgggggggggg.  .gggggggrggg.  ggggggggg  grgggrg  ggggg"
     ".ggggggggggggggg.  .ggggggggggg.  .ggggggg.  .ggngg.  .ggg."
     "gggggggggggggrggg  .gggggrggggg.  ...nnn...  ...n...  ..n.."
     "gggrggggrgggggggg  ..ggggggggg..  ...nnn...  ..nnn..  ..n.."
     "ggggggggggggggggg  .....nnn.....  ...nnn...                "
     ".gggggggggrggggg.  .....nnn.....                           "
     "..ggggggggggggg..  .....nnn.....                           "
     "....gg.nnn.gg....  ....nnnnn....                           "
     ".......nnn.......                                          "
     ".......nnn.......                                          "
     ".......nnn.......                                          "
     ".......nnn.......                                          "
     ".....nnnnnnn.....                                          "},
    // fish
    {{NULL},
     "..............b..  .............  .........  .......  ....."
     "................b  .....aaa.....  ....bbb..  ...bbb.  ..bb."
     "......aaa........  a....bbbbb...  b..bbbbb.  a.bbbbb  a.bbb"
     ".......aaaa...b..  aa..bbbbbbb..  bbbbbbwbb  abbbbkb  abbkb"
     "a.....bbbbbbb....  aaabbbbbbwkb.  bbbbbbbbb  a.bbbbb  a.bbb"
     "aa...bbbbbbbbb...  .aabbbbbbbbbb  b..bbbbb.  ...bbb.  ..bb."
     "aaa.bbbbbbbwwbb..  aaabbbaabbb..  ....bbb..  .......  ....."
     ".aabbbbbbbbwkbbb.  aa..bbbbbbbb.  .........                "
     ".aabbbbaabbbbbbbb  a....bbbbb...                           "
     ".aabbbaaabbbbbb..  ......aa.....                           "
     "aaa.bbbbbbbbbbbb.  .............                           "
     "aa...bbbbbbbbbb..                                          "
     "a.....bbbbbbb....                                          "
     "........aaa......                                          "
     ".......aa........                                          "
     ".................                                          "},
    // house
    {{NULL},
     "........r........  ......r......  ...rrr...  ...r...  ..r.."
     ".......rrr..nn...  .....rrr.n...  ..rrrrr..  ..rrr..  .rrr."
     "......rrrrr.nn...  ....rrrrrn...  .rrrrrrr.  .rrrrr.  rrrrr"
     ".....rrrrrrrnn...  ...rrrrrrr...  rrrrrrrrr  rrrrrrr  yyyyy"
     "....rrrrrrrrr....  ..rrrrrrrrr..  .yyyyyyy.  .yyyyy.  ybyny"
     "...rrrrrrrrrrr...  .rrrrrrrrrrr.  .ybbynny.  .ybyny.  yyyny"
     "..rrrrrrrrrrrrr..  ..yyyyyyyyy..  .yyyynny.  .yyyny.  ....."
     ".rrrrrrrrrrrrrrr.  ..ybbyynnyy..  .yyyynny.                "
     "rrrrrrrrrrrrrrrrr  ..ybbyynnyy..                           "
     "..yyyyyyyyyyyyy..  ..yyyyynnyy..                           "
     "..ybbbyyyynnnyy..  ..yyyyynnyy..                           "
     "..ybbbyyyynnnyy..                                          "
     "..ybbbyyyynnnyy..                                          "
     "..yyyyyyyynnnyy..                                          "
     "..yyyyyyyynnnyy..                                          "
     "ggggggggggnnngggg                                          "},
    // car
    {{NULL},
     ".................  .............  .........  .......  ....."
     ".................  ...vvvvvv....  ..vvvvv..  .vvvv..  .vv.."
     ".................  ..vssvsssv...  ..vsvsv..  .vssvv.  .vsv."
     "....vvvvvvv......  ..vssvssssv..  vvvvvvvvv  vvvvvvv  vvvvv"
     "...vsssvsssv.....  vvvvvvvvvvvv.  vvvvvvvvy  vvvvvvy  vvvvy"
     "..vssssvssssv....  vvvvvvvvvvvvy  vkkvvvkkv  .kk.kk.  .k.k."
     "..vssssvsssssv...  vvkkkvvvkkkvv  .kk...kk.  .......  ....."
     "vvvvvvvvvvvvvvvv.  vvkwkvvvkwkvv  .........                "
     "rvvvvvvvvvvvvvvyy  ..kkk...kkk..                           "
     "vvvvvvvvvvvvvvvvv  .............                           "
     "vvvkkkvvvvvkkkvvv  .............                           "
     "vvkkkkkvvvkkkkkvv                                          "
     "..kkwkk...kkwkk..                                          "
     "..kkkkk...kkkkk..                                          "
     "...kkk.....kkk...                                          "
     ".................                                          "},
    // flower
    {{"flow- er"},
     ".......ppp.......  .....ppp.....  ..p.p.p..  .p.p.p.  p.p.p"
     "......ppppp......  ..pp.ppp.pp..  ..ppppp..  .ppppp.  ppppp"
     "...ppp.ppp.ppp...  ..pppyyyppp..  ..ppppp..  .ppppp.  ppppp"
     "..pppppyyyppppp..  ..pppyyyppp..  ...ppp...  ..ppp..  .ppp."
     "..ppppyyyyypppp..  ....ppppp....  .g..g..g.  g..g..g  ..g.."
     "...ppppyyypppp...  ...ppp.ppp...  .gg.g.gg.  .g.g.g.  g.g.g"
     ".....ppppppp.....  ....p.g.p....  ..ggggg..  ..ggg..  .ggg."
     "....pppp.pppp....  ..gg..g..gg..  ....g....                "
     "....pppp.pppp....  ..ggg.g.ggg..                           "
     ".....pp.g.pp.....  ....ggggg....                           "
     "........g........  ......g......                           "
     "..ggg...g...ggg..                                          "
     "..gggg..g..gggg..                                          "
     "...gggg.g.gggg...                                          "
     ".....ggggggg.....                                          "
     "........g........                                          "},
    // cat
    {{"ct"},
     "..o...........o..  .o.........o.  .o.....o.  o.....o  o...o"
     "..oo.........oo..  .oo.......oo.  .oo...oo.  oo...oo  oo.oo"
     "..opo.......opo..  .opo.....opo.  .ooooooo.  ooooooo  ooooo"
     "..oppo.....oppo..  .ooooooooooo.  .okoooko.  okoooko  okoko"
     "..ooooooooooooo..  .ooooooooooo.  .okoooko.  ooorooo  ooroo"
     "..ooooooooooooo..  .oookoookooo.  koooroook  kokokok  .ooo."
     ".ooooooooooooooo.  .oookoookooo.  .ookokoo.  .ooooo.  ....."
     ".ooookkoookkoooo.  kkoooorooookk  ..ooooo..                "
     ".ooookkoookkoooo.  .ooookokoooo.                           "
     ".ooooooooooooooo.  kkoooooooookk                           "
     "kkkoooorrrooookkk  ...ooooooo...                           "
     "..ooooooroooooo..                                          "
     "kkkoookokokoookkk                                          "
     "...ooookokoooo...                                          "
     "...ooooooooooo...                                          "
     ".....ooooooo.....                                          "},
    // boat
    {{NULL},
     "........n........  ......n......  ....nr...  ...r...  ..r.."
     "........nr.......  ......nr.....  ...ynrr..  ..yrr..  ..rr."
     ".......ynrr......  .....ynrr....  ..yynrrr.  .yyrrr.  ..rrr"
     "......yynrrr.....  ....yynrrr...  .yyynrrrr  ...n...  ..n.."
     ".....yyynrrrr....  ...yyynrrrr..  ....n....  nnnnnnn  nnnnn"
     "....yyyynrrrrr...  ..yyyynrrrrr.  nnnnnnnnn  .nnnnn.  .nnn."
     "...yyyyynrrrrrr..  ......n......  .nnnnnnn.  bbbbbbb  bbbbb"
     "..yyyyyynrrrrrrr.  nnnnnnnnnnnnn  bbbbbbbbb                "
     ".yyyyyyynrrrrrrr.  .nnnnnnnnnnn.                           "
     "........n........  ..nnnnnnnnn..                           "
     "nnnnnnnnnnnnnnnnn  bbbbbbbbbbbbb                           "
     ".nnnnnnnnnnnnnnn.                                          "
     "..nnnnnnnnnnnnn..                                          "
     "...nnnnnnnnnnn...                                          "
     "bb.bbb.bbb.bbb.bb                                          "
     "bbbbbbbbbbbbbbbbb                                          "},
    // star
    {{NULL},
     "........o........  ......o......  ....o....  ...o...  ....."
     ".......ooo.......  .....ooo.....  ....o....  ..ooo..  ..o.."
     ".......oyo.......  .....oyo.....  ...ooo...  ooooooo  ..o.."
     "......ooyoo......  oooooyyyooooo  ooooooooo  .ooooo.  ooooo"
     "......oyyyo......  .oyyyyyyyyyo.  .ooooooo.  ..ooo..  .ooo."
     "oooooooyyyooooooo  ..oyyyyyyyo..  ..ooooo..  .oo.oo.  .o.o."
     ".oyyyyyyyyyyyyyo.  ...oyyyyyo...  ..oo.oo..  .o...o.  o...o"
     "..oyyyyyyyyyyyo..  ...oyyoyyo...  .oo...oo.                "
     "...oyyyyyyyyyo...  ..oyoo.ooyo..                           "
     "....oyyyyyyyo....  ..ooo...ooo..                           "
     "....oyyyyyyyo....  ..o.......o..                           "
     "...oyyyyoyyyyo...                                          "
     "...oyyoo.ooyyo...                                          "
     "..oyoo.....ooyo..                                          "
     "..ooo.......ooo..                                          "
     "..o...........o..                                          "},
    // umbrella
    {{"um- brella", "um- brel- la"},
     "........k........  ....bbybb....  ...bbb...  ..bbb..  .bbb."
     ".....bbbybbb.....  ..bbbyyybbb..  .bbbybbb.  .bbybb.  bbybb"
     "...bbbbyyybbbb...  .bbbyyyyybbb.  bbbyyybbb  bbyyybb  byyyb"
     "..bbbbyyyyybbbb..  bbbbyyyyybbbb  bbbyyybbb  ...k...  ..k.."
     ".bbbbbyyyyybbbbb.  bbbbyyyyybbbb  ....k....  ...k...  ..k.."
     ".bbbbyyyyyyybbbb.  b..b..k..b..b  ....k....  .k.k...  k.k.."
     "bbbbbyyyyyyybbbbb  ......k......  ..k.k....  .kkk...  kkk.."
     "bbbbbyyyyyyybbbbb  ......k......  ..kkk....                "
     "b...b...k...b...b  ......k......                           "
     "........k........  ...k..k......                           "
     "........k........  ....kk.......                           "
     "........k........                                          "
     "........k........                                          "
     "....k...k........                                          "
     "....k...k........                                          "
     ".....kkk.........                                          "},
    // moon
    {{NULL},
     "......ooooo......  ....oooo.....  ...ooo...  ..ooo..  ..ooo"
     "....ooyyo........  ...oyo.......  ..oyy....  .oyy...  .oy.."
     "...oyyyo.........  ..oyo....b...  .oyy...b.  oyy..b.  oy..."
     "..oyyyo......b...  .oyyo...bbb..  .oyy.....  oyy....  oy..b"
     "..oyyyo.....bbb..  .oyyo....b...  .oyy.....  oyy....  oy..."
     ".oyyyo.......b...  .oyyo........  .oyyy...o  .oyyy.o  .oy.."
     ".oyyyo...........  .oyyo........  ..oyyyyo.  ..oooo.  ..ooo"
     ".oyyyo...........  .oyyyo.....o.  ...oooo..                "
     ".oyyyo...........  ..oyyyooooo..                           "
     ".oyyyyo..........  ...oyyyyyo...                           "
     ".oyyyyo........o.  ....ooooo....                           "
     "..oyyyyoo....ooo.                                          "
     "..oyyyyyyooooyo..                                          "
     "...oyyyyyyyyyo...                                          "
     "....ooyyyyyoo....                                          "
     "......ooooo......                                          "},
    // butterfly
    {{"butter- fly", "but- ter- fly"},
     ".....k.....k.....  ....k...k....  ...k.k...  ..k.k..  .k.k."
     ".vvv..k...k..vvv.  vvv..k.k..vvv  vv..k..vv  vv.k.vv  v.k.v"
     "vvvvv..k.k..vvvvv  vvvv..k..vvvv  vvv.k.vvv  vvvkvvv  vvkvv"
     "vvyyvv..k..vvyyvv  vyyvv.k.vvyyv  vyvvkvvyv  .vvkvv.  .vkv."
     "vvyyvvv.k.vvvyyvv  vvvvvvkvvvvvv  .vvvkvvv.  ..pkp..  .pkp."
     "vvvvvvvvkvvvvvvvv  .vvvvvkvvvvv.  ..ppkpp..  .ppkpp.  pp.pp"
     ".vvvvvvvkvvvvvvv.  ...pppkppp...  .pppkppp.  .pp.pp.  ....."
     "..vvvvvvkvvvvvv..  .pppppkppppp.  .pp...pp.                "
     "....ppppkpppp....  .pypp.k.ppyp.                           "
     "..ppppppkpppppp..  .ppp..k..ppp.                           "
     ".pppppppkppppppp.  ..p.......p..                           "
     ".ppyypppkpppyypp.                                          "
     ".ppyypp.k.ppyypp.                                          "
     ".ppppp..k..ppppp.                                          "
     "..ppp.......ppp..                                          "
     ".................                                          "},
};

Sprite pictureSprite(const Picture *picture, Size room)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(DRAWINGS) && !sizeFits(DRAWINGS[i].size, room)) {
        i++;
    }
    return (Sprite){picture->sheet + DRAWINGS[i].left, SHEET_WIDTH,
                    DRAWINGS[i].size};
}
