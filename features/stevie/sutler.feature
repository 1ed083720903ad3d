Feature: Evil Stevie's Pirate Game: the Sutler and his bank

  Background:
    Given a game of Evil Stevie's Pirate Game
    When Anne joins the campaign
    And Marie joins the campaign
    Given Anne is in port
    And Marie is in port
    And Anne sails a Class 2 ship
    And Marie sails a Class 2 ship
    And Anne has 10 seamen
    And Anne has 500 gold
    And the Sutler sells a musket for 12 gold
    And the Sutler buys a musket for 10 gold

  @stevie.base.ledger
  Rule: Nobody spends, sells or uses what he does not have, or acts where he is not.

    Scenario: An empty purse
      When Marie buys 1 musket
      Then the move is refused under stevie.base.ledger
      When Marie gains 12 gold
      And Marie buys 1 musket
      Then Marie has 0 gold

    Scenario: No voyage without a ship
      Given Marie sails a Class 0 ship
      When Marie puts to sea
      Then the move is refused under stevie.base.ledger

    Scenario: Gains and losses that the referee reports
      When Anne gains 3 seamen
      And Anne gains 2 cannon
      And Anne loses 1 cannon
      And Anne gains 3 chests
      And Anne loses 1 chest
      And Anne loses 20 gold
      Then Anne has 13 seamen
      And Anne has 1 cannon
      And Anne has 2 chests
      And Anne has 480 gold

  @stevie.market.buy
  Rule: In any port the Sutler sells anything that he has to hand, for gold.

    Scenario: Three muskets and an oar
      When Anne buys 3 muskets
      And Anne spends 2 gold with the Sutler
      Then Anne has 3 muskets
      And Anne has 462 gold

    Scenario: Sold out
      Given the Sutler has no musket to hand
      When Anne buys 1 musket
      Then the move is refused under stevie.market.buy

    Scenario: A bigger ship, without the old one's damage
      Given the Sutler buys a brig for 200 gold
      And the Sutler sells a Class 3 ship for 600 gold
      When Anne takes 2 hits to the hull
      And Anne sells 1 brig
      And Anne buys 1 Class 3 ship
      Then Anne sails a Class 3 ship
      And Anne has 100 gold
      And Anne has 0 hull hits to pay for

    Scenario: A brig is priced apart from her Class, and may be a second ship
      Given the Sutler sells a brig for 40 gold
      And the Sutler sells a Class 2 ship for 70 gold
      When Anne buys 1 brig
      Then Anne has 460 gold
      When Anne buys 1 Class 2 ship
      Then Anne has 390 gold
      And Anne has 2 prizes in tow

    Scenario: A man o'war, at the price that the Sutler names
      Given a man o'war is of Class 6
      When Anne buys 1 man o'war for 450 gold
      Then prize 1 of Anne is of Class 6
      And Anne has 50 gold

    Scenario: In a neutral port, with no smooth talk
      Given Anne is at sea
      When Anne puts in at a neutral port
      And Anne buys 1 musket
      Then Anne has 1 musket

  @stevie.market.buy-back
  Rule: The Sutler buys weapons, cannon and ships, as a rule for a little under his own price.

    Scenario: Two back
      Given Anne has 3 muskets
      When Anne sells 2 muskets
      Then Anne has 1 musket
      And Anne has 520 gold

    Scenario: Each ship at her own price, and her cannon apart
      Given the Sutler buys a cutter for 30 gold
      And the Sutler buys a Class 1 ship for 20 gold
      And the Sutler buys a Class 2 ship for 60 gold
      And prize 1 of Anne is of Class 1
      And prize 1 of Anne has 1 cannon
      When Anne buys 1 cutter for 0 gold
      And Anne sells prize 2
      Then Anne has 530 gold
      When Anne sells the prize
      And Anne sells 1 cannon for 15 gold
      And Anne sells the ship for 55 gold
      Then Anne has 620 gold

    Scenario: A prize, for what the Sutler offers
      Given prize 1 of Anne is of Class 3
      When Anne sells the prize for 300 gold
      Then Anne has 800 gold

  @stevie.market.no-barter
  Rule: The Sutler pays in gold, and never in goods.

    Scenario: Gold for a musket
      Given Marie has 1 musket
      When Marie sells 1 musket
      Then Marie has 10 gold

  @stevie.market.prices
  Rule: The Sutler may change his prices, and need not post them.

    Scenario: Dearer today
      When the Sutler marks a musket at 15 gold
      And Anne buys 1 musket
      Then Anne has 485 gold

  @stevie.market.hire
  Rule: Men are hired with gold.

    Scenario: Four recruits
      Given the Sutler sells a recruit for 5 gold
      When Anne hires 4 seamen
      Then Anne has 14 seamen
      And Anne has 480 gold

    Scenario: At prices that are named
      When Anne hires 4 seamen for 10 gold
      And Anne hires 2 hook-handed seamen for 4 gold
      And Anne hires a Navigator for 30 gold
      Then Anne has 16 seamen
      And special 1 of Anne is a Navigator
      And Anne has 456 gold

  @stevie.wages.recruit-arms
  Rule: A recruit brings a pistol and a cutlass. One with a hook brings only the pistol.

    Scenario: Two hands and a hook
      Given the Sutler sells a recruit for 5 gold
      When Anne hires 2 seamen
      And Anne hires 1 hook-handed seaman
      Then Anne has 3 pistols
      And Anne has 2 cutlasses

  @stevie.market.player-swaps
  Rule: Players may pass gold, cargo, men and ships among themselves.

    Scenario: Gold and men for a ship
      Given Marie sails a Class 3 ship
      And Marie has 4 hull hits to pay for
      When Anne gives 300 gold to Marie
      And Anne gives 2 seamen to Marie
      And Anne swaps ships with Marie
      Then Marie has 300 gold
      And Marie has 2 seamen
      And Marie sails a Class 2 ship
      And Anne sails a Class 3 ship
      And Anne has 4 hull hits to pay for

    Scenario: A ship, cannon, a special, chests and a piece of a map
      Given Anne has 3 cannon
      And Anne has 2 chests
      And Anne has 1 map piece
      And special 2 of Anne is a Polish Gunner
      When Anne gives 1 cannon to Marie
      And Anne gives special 2 to Marie
      And Anne gives 2 chests to Marie
      And Anne gives 1 map piece to Marie
      And Anne gives the ship to Marie
      Then Marie has 1 cannon
      And special 1 of Marie is a Polish Gunner
      And Anne does not have special 2 aboard
      And Marie has 2 chests
      And Marie has 1 map piece
      And prize 1 of Marie has 2 cannon
      And Anne sails a Class 0 ship

  @stevie.market.no-chests
  Rule: Chests and barrels stand for loot, and are not for sale.

    Scenario: Not even with a price on it
      Given the Sutler sells a chest for 1 gold
      When Anne buys 1 chest
      Then the move is refused under stevie.market.no-chests

  @stevie.market.no-ammunition
  Rule: Ammunition is not counted, and is not for sale.

    Scenario: No powder
      Given the Sutler sells a keg of ammunition for 1 gold
      When Anne buys 1 keg of ammunition
      Then the move is refused under stevie.market.no-ammunition

  @stevie.bank.deposit
  Rule: A player may leave gold with the Sutler, and come back for it.

    Scenario: In and out
      When Anne banks 200 gold
      And Anne withdraws 50 gold
      Then Anne has 150 gold banked
      And Anne has 350 gold
      When Anne withdraws 151 gold
      Then the move is refused

  @stevie.bank.interest-or-loss
  Rule: When a depositor returns, the Sutler works out what the deposit has gained or lost.

    Scenario: A bad year
      When Anne banks 200 gold
      And the Sutler figures the deposit of Anne at 180 gold
      Then Anne has 180 gold banked

  @stevie.referees.last-word
  Rule: The Head Referee settles disputes, and there is no appeal.

    Scenario: A debt
      When the Head Referee rules that Anne owes Marie 40 gold
      Then Marie has 40 gold
      And Anne has 460 gold
