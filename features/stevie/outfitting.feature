Feature: Evil Stevie's Pirate Game: outfitting

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign

  @stevie.setup.starting-kit
  Rule: A new player has one named Captain, one small named ship and a crew.

    Scenario: A captain, a ship and men
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the cutter
      Then Anne is outfitting
      And Anne sails a Class 1 ship
      And Anne has Reputation 0
      And Anne has 0 gold

  @stevie.setup.costume-bonus
  Rule: The Head Referee decides what a costume is worth. He may take a vote, or a bribe.

    Scenario: A fine hat
      When the Head Referee gives Anne 2 draws for the costume
      Then Anne is waiting for the Sutler

  @stevie.setup.costume-draws
  Rule: The reward for a costume is a number of draws from the Non-Combat Specials.

    Scenario: One draw and no more
      When the Head Referee gives Anne 1 draw for the costume
      Then Anne has 1 draw to make
      When Anne draws the Magic Item card
      Then Anne has 0 draws to make
      When Anne draws the Island card
      Then the move is refused under stevie.setup.costume-draws

  @stevie.setup.joining-order
  Rule: A newcomer goes to the Head Referee, then to the Sutler to be outfitted, and only then to sea.

    Scenario: No step is skipped
      When Anne takes the brig
      Then the move is refused under stevie.setup.joining-order
      When the Head Referee gives Anne 0 draws for the costume
      And Anne puts to sea
      Then the move is refused under stevie.setup.joining-order
      When Anne takes the brig
      And Anne puts to sea
      Then Anne is at sea

  @stevie.base.cutter
  Rule: One start is a cutter with [cannon: 1] cannon, [men: 10] men and [15] bonus points.

    Scenario: The cutter
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the cutter
      Then Anne has 1 cannon
      And Anne has 10 seamen
      And Anne has 15 bonus points

  @stevie.setup.brig
  Rule: The other start is a brig with [men: 15] men and [10] bonus points.

    Scenario: The brig
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      Then Anne sails a Class 2 ship
      And Anne has 15 seamen
      And Anne has 10 bonus points

  @stevie.setup.bonus-points
  Rule: Bonus points are spent on more weapons, more men, or abilities for the men.

    Scenario: At the referee's prices
      Given an extra seaman costs 1 point
      And a pair of muskets costs 1 point
      And an Old Salt costs 4 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne buys an extra seaman with points
      And Anne buys a pair of muskets with points
      Then Anne has 16 seamen
      And Anne has 2 muskets
      When Anne makes special 1 an Old Salt
      Then special 1 of Anne is an Old Salt
      And Anne has 4 bonus points

    Scenario: Read as selling only what the text prices
      Given the table reads stevie.crew.ability-prices as attested-bundles
      And an Old Salt costs 4 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 an Old Salt
      Then the text is silent
      When Anne makes special 1 a loyal gunner
      Then the move is allowed

    Scenario: Several at once, and any weapon
      Given an extra seaman costs 1 point
      And an extra hook-handed seaman costs 1 point
      And a pair of muskets costs 1 point
      When Anne starts with the brig
      And Anne buys 3 extra seamen with points
      And Anne buys 2 extra hook-handed seamen with points
      And Anne buys 2 pairs of muskets with points
      And Anne spends 2 points on 1 halberd
      Then Anne has 20 seamen
      And Anne has 4 muskets
      And Anne has 1 halberd
      And Anne has 1 bonus point

  @stevie.setup.starting-arms
  Rule: Each man of a starting crew has a pistol, and a cutlass too unless he has a hook for a hand.

    Scenario: Fifteen men and a hook
      Given an extra hook-handed seaman costs 1 point
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne buys an extra hook-handed seaman with points
      Then Anne has 16 pistols
      And Anne has 15 cutlasses

  @stevie.setup.points-expire
  Rule: Bonus points that are not spent in outfitting are lost. From then on everything costs gold.

    Scenario: Unspent at sailing
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne puts to sea
      Then Anne has 0 bonus points
      When Anne makes special 1 a loyal gunner
      Then the move is refused under stevie.setup.points-expire

  @stevie.crew.several-abilities
  Rule: One pirate may have several abilities.

    Scenario: A Dutchman who navigates
      Given a Dutch Helmsman costs 3 points
      And a Navigator costs 2 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 a Dutch Helmsman
      And Anne makes special 1 a Navigator
      Then special 1 of Anne is a Dutch Helmsman
      And special 1 of Anne is a Navigator

  @stevie.crew.one-nationality
  Rule: A pirate has one nationality at most.

    Scenario: A Pole is no German
      Given a German Mercenary costs 2 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 a loyal gunner
      And Anne makes special 1 a German Mercenary
      Then the move is refused under stevie.crew.one-nationality

  @stevie.crew.scottish-and-french
  Rule: Nobody has both the Scot's gift for damage control and the Frenchman's for the cutlass.

    Scenario: Both at once
      Given a Scottish Engineer costs 3 points
      And a French Swashbuckler costs 3 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 a Scottish Engineer
      And Anne makes special 1 a French Swashbuckler
      Then the move is refused under stevie.crew.one-nationality

  @stevie.crew.loyal-gunner
  Rule: A Polish Gunner who is Completely Loyal costs [7] points.

    Scenario: Seven of the brig's ten
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 a loyal gunner
      Then Anne has 3 bonus points
      And special 1 of Anne is a Polish Gunner
      And special 1 of Anne is a Completely Loyal Henchman

  @stevie.crew.loyal-gunner-navigator
  Rule: A loyal Polish Gunner who is also both Old Salt and Navigator costs [13] points.

    Scenario: Thirteen of the cutter's fifteen
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the cutter
      And Anne makes special 1 a loyal gunner, old salt and navigator
      Then Anne has 2 bonus points
      And special 1 of Anne is an Old Salt
      And special 1 of Anne is a Navigator

    Scenario: Beyond the brig's purse
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes special 1 a loyal gunner, old salt and navigator
      Then the move is refused under stevie.base.ledger

  @stevie.captain.special-abilities
  Rule: Abilities may be bought for the Captain as well.

    Scenario: A French captain
      Given a French Swashbuckler costs 3 points
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes the captain a French Swashbuckler
      Then the captain of Anne is a French Swashbuckler

  @stevie.captain.expert-not-bought
  Rule: Only a Captain can be an Expert, and never by purchase.

    Scenario: Not at any price
      Given an Expert Captain costs 1 point
      When the Head Referee gives Anne 0 draws for the costume
      And Anne takes the brig
      And Anne makes the captain an Expert Captain
      Then the move is refused under stevie.captain.expert-not-bought
