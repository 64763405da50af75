// The rules in words, for `help` in text and for the table's panel.
#ifndef NEUCHRE_HELP_H
#define NEUCHRE_HELP_H

#define HELP_TRICKS                                                            \
    "Win three of the five tricks to win a round. Follow the suit led if you " \
    "can. The higher card of that suit wins, unless it is trumped. "

#define HELP_CALLING                                                           \
    "Either player may take the turned-up card's suit as trump, and the "      \
    "dealer then swaps a card for it. If both pass, either may name another "  \
    "suit, and the dealer must.\n"

#define HELP_COURSE                                                            \
    HELP_TRICKS "Aces are high, and jacks are ordinary. " HELP_CALLING

#define HELP_EUCHRE                                                            \
    HELP_TRICKS HELP_CALLING                                                   \
        "\nIn Euchre the jack of trump, the right bower, is the highest "      \
        "card. The other jack of its colour, the left bower, is next, and "    \
        "counts as a trump. Then come the ace, king, queen, ten and nine. "    \
        "The non-dealer leads first, and then whoever took the last trick. "   \
        "Whoever chose trump is the maker, and scores 1 point for three or "   \
        "four tricks, or 2 for all five. With fewer the maker is euchred, "    \
        "and the other player scores 2. The first to 10 wins.\n"               \
        "To take all five tricks as the maker is called a march.\n"

#define HELP_TABLE                                                             \
    HELP_EUCHRE                                                                \
    "\nUnder the course's rules aces are high, jacks are ordinary, "           \
    "Player 1 leads by default, and most rounds wins.\n"                       \
    "\nTo choose, click, or press the key shown, or use the arrows and "       \
    "Enter. Cards that you may not play are grey, and your last card plays "   \
    "itself.\n"                                                                \
    "\nt gives a hint. r starts the same deals again, o opens the menu, and "  \
    "q quits. n deals a new game, but while you are asked about the "          \
    "turned-up card it means no. The game is saved after every move."

#endif
