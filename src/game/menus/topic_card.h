/* One topic of "How to play": its demonstration, its title, its text and its control. */
#ifndef GAME_MENUS_TOPIC_CARD_H
#define GAME_MENUS_TOPIC_CARD_H

#include "game/ui/guide.h"

typedef struct TopicCard {
    const Guide *guide;
    const Topic *topic;
    Rect area;
    float seconds; /* since the page was opened */
} TopicCard;

/* The card's area, less any height that its picture and words would leave empty. */
Rect topic_card_fit(const Guide *guide, Rect area);

/* The controls shown are those of `device`. Drawing cards together saves draw calls. */
void topic_cards_draw(const TopicCard *cards, int count, const Profile *profile, Device device,
                      DrawList *list);

#endif
