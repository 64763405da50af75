#include "memory/table/pictures.h"

#include "common/base/macros.h"

// Each picture is drawn at three sizes, side by side.
enum { SHEET_WIDTH = 43 };

static const struct {
    int left;
    Size size;
} DRAWINGS[] = {{0, {17, 16}}, {19, {13, 11}}, {34, {9, 8}}};

// The plainest come first, since a small board uses only those.
const Picture PICTURES[NUM_OF_VALUES] = {
    // heart
    {"♥", "V", RED,
     ".................  ..rrr...rrr..  .rr...rr."
     "..rrrr.....rrrr..  .rrrrr.rrrrr.  rrrr.rrrr"
     ".rrrrrr...rrrrrr.  rrpprrrrrrrrr  rrrrrrrrr"
     "rrpprrrr.rrrrrrrr  rrprrrrrrrrrr  rrrrrrrrr"
     "rpprrrrrrrrrrrrrr  rrrrrrrrrrrrr  .rrrrrrr."
     "rprrrrrrrrrrrrrrr  .rrrrrrrrrrr.  ..rrrrr.."
     "rrrrrrrrrrrrrrrrr  ..rrrrrrrrr..  ...rrr..."
     "rrrrrrrrrrrrrrrrr  ...rrrrrrr...  ....r...."
     ".rrrrrrrrrrrrrrr.  ....rrrrr....           "
     "..rrrrrrrrrrrrr..  .....rrr.....           "
     "...rrrrrrrrrrr...  ......r......           "
     "....rrrrrrrrr....                          "
     ".....rrrrrrr.....                          "
     "......rrrrr......                          "
     ".......rrr.......                          "
     "........r........                          "},
    // sun
    {"☼", "O", BROWN,
     "........o........  .o....o....o.  o...o...o"
     "..o.....o.....o..  ..o...o...o..  .o.yyy.o."
     "...o.........o...  ....yyyyy....  ..yyyyy.."
     "......ooooo......  ...yyyyyyy...  ooyyyyyoo"
     ".....oyyyyyo.....  ...yyyyyyy...  ..yyyyy.."
     "....oyyyyyyyo....  oo.yyyyyyy.oo  .o.yyy.o."
     "....oykyyykyo....  ...yyyyyyy...  o...o...o"
     "ooo.oyyyyyyyo.ooo  ...yyyyyyy...  ........."
     "....oykyyykyo....  ....yyyyy....           "
     "....oyykkkyyo....  ..o...o...o..           "
     ".....oyyyyyo.....  .o....o....o.           "
     "......ooooo......                          "
     "...o.........o...                          "
     "..o.....o.....o..                          "
     "........o........                          "
     ".................                          "},
    // tree
    {"♣", "Y", FELT,
     "......ggggg......  ....ggggg....  ...ggg..."
     "....ggggggggg....  ..ggggggggg..  .ggggggg."
     "..ggggggggrgggg..  .gggrggggggg.  ggggggggg"
     ".ggggrgggggggggg.  .gggggggrggg.  ggggggggg"
     ".ggggggggggggggg.  .ggggggggggg.  .ggggggg."
     "gggggggggggggrggg  .gggggrggggg.  ...nnn..."
     "gggrggggrgggggggg  ..ggggggggg..  ...nnn..."
     "ggggggggggggggggg  .....nnn.....  ...nnn..."
     ".gggggggggrggggg.  .....nnn.....           "
     "..ggggggggggggg..  .....nnn.....           "
     "....gg.nnn.gg....  ....nnnnn....           "
     ".......nnn.......                          "
     ".......nnn.......                          "
     ".......nnn.......                          "
     ".......nnn.......                          "
     ".....nnnnnnn.....                          "},
    // fish
    {"∝", "%", BLUE,
     "..............b..  .............  ........."
     "................b  .....aaa.....  ....bbb.."
     "......aaa........  a....bbbbb...  b..bbbbb."
     ".......aaaa...b..  aa..bbbbbbb..  bbbbbbwbb"
     "a.....bbbbbbb....  aaabbbbbbwkb.  bbbbbbbbb"
     "aa...bbbbbbbbb...  .aabbbbbbbbbb  b..bbbbb."
     "aaa.bbbbbbbwwbb..  aaabbbaabbb..  ....bbb.."
     ".aabbbbbbbbwkbbb.  aa..bbbbbbbb.  ........."
     ".aabbbbaabbbbbbbb  a....bbbbb...           "
     ".aabbbaaabbbbbb..  ......aa.....           "
     "aaa.bbbbbbbbbbbb.  .............           "
     "aa...bbbbbbbbbb..                          "
     "a.....bbbbbbb....                          "
     "........aaa......                          "
     ".......aa........                          "
     ".................                          "},
    // house
    {"⌂", "A", RED,
     "........r........  ......r......  ...rrr..."
     ".......rrr..nn...  .....rrr.n...  ..rrrrr.."
     "......rrrrr.nn...  ....rrrrrn...  .rrrrrrr."
     ".....rrrrrrrnn...  ...rrrrrrr...  rrrrrrrrr"
     "....rrrrrrrrr....  ..rrrrrrrrr..  .yyyyyyy."
     "...rrrrrrrrrrr...  .rrrrrrrrrrr.  .ybbynny."
     "..rrrrrrrrrrrrr..  ..yyyyyyyyy..  .yyyynny."
     ".rrrrrrrrrrrrrrr.  ..ybbyynnyy..  .yyyynny."
     "rrrrrrrrrrrrrrrrr  ..ybbyynnyy..           "
     "..yyyyyyyyyyyyy..  ..yyyyynnyy..           "
     "..ybbbyyyynnnyy..  ..yyyyynnyy..           "
     "..ybbbyyyynnnyy..                          "
     "..ybbbyyyynnnyy..                          "
     "..yyyyyyyynnnyy..                          "
     "..yyyyyyyynnnyy..                          "
     "ggggggggggnnngggg                          "},
    // car
    {"▬", "=", PURPLE,
     ".................  .............  ........."
     ".................  ...vvvvvv....  ..vvvvv.."
     ".................  ..vssvsssv...  ..vsvsv.."
     "....vvvvvvv......  ..vssvssssv..  vvvvvvvvv"
     "...vsssvsssv.....  vvvvvvvvvvvv.  vvvvvvvvy"
     "..vssssvssssv....  vvvvvvvvvvvvy  vkkvvvkkv"
     "..vssssvsssssv...  vvkkkvvvkkkvv  .kk...kk."
     "vvvvvvvvvvvvvvvv.  vvkwkvvvkwkvv  ........."
     "rvvvvvvvvvvvvvvyy  ..kkk...kkk..           "
     "vvvvvvvvvvvvvvvvv  .............           "
     "vvvkkkvvvvvkkkvvv  .............           "
     "vvkkkkkvvvkkkkkvv                          "
     "..kkwkk...kkwkk..                          "
     "..kkkkk...kkkkk..                          "
     "...kkk.....kkk...                          "
     ".................                          "},
    // flower
    {"✿", "@", PURPLE,
     ".......ppp.......  .....ppp.....  ..p.p.p.."
     "......ppppp......  ..pp.ppp.pp..  ..ppppp.."
     "...ppp.ppp.ppp...  ..pppyyyppp..  ..ppppp.."
     "..pppppyyyppppp..  ..pppyyyppp..  ...ppp..."
     "..ppppyyyyypppp..  ....ppppp....  .g..g..g."
     "...ppppyyypppp...  ...ppp.ppp...  .gg.g.gg."
     ".....ppppppp.....  ....p.g.p....  ..ggggg.."
     "....pppp.pppp....  ..gg..g..gg..  ....g...."
     "....pppp.pppp....  ..ggg.g.ggg..           "
     ".....pp.g.pp.....  ....ggggg....           "
     "........g........  ......g......           "
     "..ggg...g...ggg..                          "
     "..gggg..g..gggg..                          "
     "...gggg.g.gggg...                          "
     ".....ggggggg.....                          "
     "........g........                          "},
    // cat
    {"ω", "W", BLACK,
     "..o...........o..  .o.........o.  .o.....o."
     "..oo.........oo..  .oo.......oo.  .oo...oo."
     "..opo.......opo..  .opo.....opo.  .ooooooo."
     "..oppo.....oppo..  .ooooooooooo.  .okoooko."
     "..ooooooooooooo..  .ooooooooooo.  .okoooko."
     "..ooooooooooooo..  .oookoookooo.  koooroook"
     ".ooooooooooooooo.  .oookoookooo.  .ookokoo."
     ".ooookkoookkoooo.  kkoooorooookk  ..ooooo.."
     ".ooookkoookkoooo.  .ooookokoooo.           "
     ".ooooooooooooooo.  kkoooooooookk           "
     "kkkoooorrrooookkk  ...ooooooo...           "
     "..ooooooroooooo..                          "
     "kkkoookokokoookkk                          "
     "...ooookokoooo...                          "
     "...ooooooooooo...                          "
     ".....ooooooo.....                          "},
    // boat
    {"⊿", "L", BLUE,
     "........n........  ......n......  ....nr..."
     "........nr.......  ......nr.....  ...ynrr.."
     ".......ynrr......  .....ynrr....  ..yynrrr."
     "......yynrrr.....  ....yynrrr...  .yyynrrrr"
     ".....yyynrrrr....  ...yyynrrrr..  ....n...."
     "....yyyynrrrrr...  ..yyyynrrrrr.  nnnnnnnnn"
     "...yyyyynrrrrrr..  ......n......  .nnnnnnn."
     "..yyyyyynrrrrrrr.  nnnnnnnnnnnnn  bbbbbbbbb"
     ".yyyyyyynrrrrrrr.  .nnnnnnnnnnn.           "
     "........n........  ..nnnnnnnnn..           "
     "nnnnnnnnnnnnnnnnn  bbbbbbbbbbbbb           "
     ".nnnnnnnnnnnnnnn.                          "
     "..nnnnnnnnnnnnn..                          "
     "...nnnnnnnnnnn...                          "
     "bb.bbb.bbb.bbb.bb                          "
     "bbbbbbbbbbbbbbbbb                          "},
    // star
    {"★", "*", BROWN,
     "........o........  ......o......  ....o...."
     ".......ooo.......  .....ooo.....  ....o...."
     ".......oyo.......  .....oyo.....  ...ooo..."
     "......ooyoo......  oooooyyyooooo  ooooooooo"
     "......oyyyo......  .oyyyyyyyyyo.  .ooooooo."
     "oooooooyyyooooooo  ..oyyyyyyyo..  ..ooooo.."
     ".oyyyyyyyyyyyyyo.  ...oyyyyyo...  ..oo.oo.."
     "..oyyyyyyyyyyyo..  ...oyyoyyo...  .oo...oo."
     "...oyyyyyyyyyo...  ..oyoo.ooyo..           "
     "....oyyyyyyyo....  ..ooo...ooo..           "
     "....oyyyyyyyo....  ..o.......o..           "
     "...oyyyyoyyyyo...                          "
     "...oyyoo.ooyyo...                          "
     "..oyoo.....ooyo..                          "
     "..ooo.......ooo..                          "
     "..o...........o..                          "},
    // umbrella
    {"☂", "J", BLUE,
     "........k........  ....bbybb....  ...bbb..."
     ".....bbbybbb.....  ..bbbyyybbb..  .bbbybbb."
     "...bbbbyyybbbb...  .bbbyyyyybbb.  bbbyyybbb"
     "..bbbbyyyyybbbb..  bbbbyyyyybbbb  bbbyyybbb"
     ".bbbbbyyyyybbbbb.  bbbbyyyyybbbb  ....k...."
     ".bbbbyyyyyyybbbb.  b..b..k..b..b  ....k...."
     "bbbbbyyyyyyybbbbb  ......k......  ..k.k...."
     "bbbbbyyyyyyybbbbb  ......k......  ..kkk...."
     "b...b...k...b...b  ......k......           "
     "........k........  ...k..k......           "
     "........k........  ....kk.......           "
     "........k........                          "
     "........k........                          "
     "....k...k........                          "
     "....k...k........                          "
     ".....kkk.........                          "},
    // moon
    {"☾", "C", BLACK,
     "......ooooo......  ....oooo.....  ...ooo..."
     "....ooyyo........  ...oyo.......  ..oyy...."
     "...oyyyo.........  ..oyo....b...  .oyy...b."
     "..oyyyo......b...  .oyyo...bbb..  .oyy....."
     "..oyyyo.....bbb..  .oyyo....b...  .oyy....."
     ".oyyyo.......b...  .oyyo........  .oyyy...o"
     ".oyyyo...........  .oyyo........  ..oyyyyo."
     ".oyyyo...........  .oyyyo.....o.  ...oooo.."
     ".oyyyo...........  ..oyyyooooo..           "
     ".oyyyyo..........  ...oyyyyyo...           "
     ".oyyyyo........o.  ....ooooo....           "
     "..oyyyyoo....ooo.                          "
     "..oyyyyyyooooyo..                          "
     "...oyyyyyyyyyo...                          "
     "....ooyyyyyoo....                          "
     "......ooooo......                          "},
    // butterfly
    {"⋈", "X", PURPLE,
     ".....k.....k.....  ....k...k....  ...k.k..."
     ".vvv..k...k..vvv.  vvv..k.k..vvv  vv..k..vv"
     "vvvvv..k.k..vvvvv  vvvv..k..vvvv  vvv.k.vvv"
     "vvyyvv..k..vvyyvv  vyyvv.k.vvyyv  vyvvkvvyv"
     "vvyyvvv.k.vvvyyvv  vvvvvvkvvvvvv  .vvvkvvv."
     "vvvvvvvvkvvvvvvvv  .vvvvvkvvvvv.  ..ppkpp.."
     ".vvvvvvvkvvvvvvv.  ...pppkppp...  .pppkppp."
     "..vvvvvvkvvvvvv..  .pppppkppppp.  .pp...pp."
     "....ppppkpppp....  .pypp.k.ppyp.           "
     "..ppppppkpppppp..  .ppp..k..ppp.           "
     ".pppppppkppppppp.  ..p.......p..           "
     ".ppyypppkpppyypp.                          "
     ".ppyypp.k.ppyypp.                          "
     ".ppppp..k..ppppp.                          "
     "..ppp.......ppp..                          "
     ".................                          "},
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
