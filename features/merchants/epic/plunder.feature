Feature: Epic Battles: plunder

  Background:
    Given a game of Merchants & Marauders with Epic Battles, Escort, Simultaneous Turns, Battle Overhaul, Piracy 2.0, Favors 2.0, Surrender and the slavery expansion
    And Anne is an English captain in a frigate
    And Anne is at sea off Havana
    And Anne has Seamanship 3
    And Anne has Leadership 3
    And Marie is a French captain in a frigate
    And Marie is at sea off Havana
    And Marie has Seamanship 3
    And Marie has Leadership 3
    And Piet is a Dutch captain in a frigate
    And Piet is at sea off Havana
    And Piet has Seamanship 3
    And Piet has Leadership 3
    And Anne is attacking Marie
    And Piet is in the battle
    And the first round of the battle is over
    And Marie has 11 gold
    And Marie carries 3 rum

  @merchants.epic.split-plunder
  Rule: The players divide the plunder as they agree.

    Scenario: A little of everything
      Given Marie is armed with grapeshot
      And Marie sails a galleon
      When Anne kills Marie in crew combat
      And Anne plunders 8 gold from Marie
      And Piet plunders 3 gold from Marie
      And Piet plunders 3 rum from Marie
      And Anne plunders grapeshot from Marie
      And Anne plunders the cards of Marie
      And Anne claims the ship of Marie
      Then Anne has 18 gold
      And Piet carries 3 rum
      And Anne is armed with grapeshot
      And Anne has 2 glory cards
      And Anne sails a galleon
      When Piet plunders 1 gold from Marie
      Then the move is refused

    Scenario: A naval ship's hold is drawn from the deck
      Given Anne is attacking the Spanish navy
      And Piet is in the battle
      When Anne kills the Spanish navy in crew combat
      And 9 gold is found aboard the Spanish navy
      And Anne plunders 9 gold from the Spanish navy
      Then Anne has 19 gold

    Scenario: Hidden contraband comes only with the ship
      Given Marie is fitted with a smuggler's hold
      And Marie carries 0 rum
      And Marie carries 1 contraband
      When Anne kills Marie in crew combat
      And Anne plunders 1 contraband from Marie
      Then the move is refused
      When Anne claims the ship of Marie
      Then Anne carries 1 contraband

    Scenario: Not what was shot away
      When Marie takes 1 hit to cargo
      And Anne kills Marie in crew combat
      And Anne plunders 3 rum from Marie
      Then the move is refused
      When Anne plunders 2 rum from Marie
      Then Marie carries 0 rum

    Scenario: A Slaves card needs room
      Given Marie carries 0 rum
      And Marie holds 2 Slaves cards
      And Anne carries 2 wood
      When Anne kills Marie in crew combat
      And Anne plunders 2 Slaves cards from Marie
      Then the move is refused under merchants.base.damage-cargo

    Scenario: Hidden contraband comes with the ship, and has to be kept
      Given Marie carries 0 rum
      And Marie carries 1 contraband
      And Marie is fitted with a smuggler's hold
      When Anne kills Marie in crew combat
      And Anne claims the ship of Marie
      And Anne discards 1 contraband
      Then the move is refused under merchants.piracy.hold-claimed-ship
      And Anne carries 1 contraband

    Scenario: The claimant's old ship hides nothing and loses nothing
      Given Marie carries 2 rum
      And Marie carries 1 contraband
      And Anne is fitted with a smuggler's hold
      And Anne has 2 damage to cargo
      When Anne kills Marie in crew combat
      And Anne claims the ship of Marie
      And Anne plunders 1 contraband from Marie
      And Anne plunders 2 rum from Marie
      Then Anne carries 1 contraband
      And Anne carries 2 rum

  @merchants.epic.plunder-bounty
  Rule: Plundering a captain who is neither a pirate nor Turkish earns [1] bounty from his nation.

    Scenario: The bystander helps himself, twice
      When Anne kills Marie in crew combat
      And Piet plunders 3 gold from Marie
      And Piet plunders 1 rum from Marie
      Then Piet has 1 French bounty
      And Piet is a pirate

    Scenario: A pirate is fair game
      When Marie earns 1 Spanish bounty
      And Anne kills Marie in crew combat
      And Piet plunders 3 gold from Marie
      Then Piet has 0 French bounties

  @merchants.epic.plunder-neutral
  Rule: Plundering a neutral captain earns no bounty.

    Scenario: No nation cares
      Given Marie is a neutral captain
      When Anne kills Marie in crew combat
      And Piet plunders 3 gold from Marie
      Then Piet is not a pirate
      And the ruling cites merchants.epic.plunder-neutral

  @merchants.epic.plunder-already-wanted
  Rule: Plundering a captain earns no bounty if attacking him has already earned one in this battle.

    Scenario: The second attacker plunders
      When Piet turns on Marie
      And Anne kills Marie in crew combat
      And Piet plunders 3 gold from Marie
      Then Piet has 1 French bounty

  @merchants.epic.navy-punishes-plunder
  Rule: Every naval ship that is left takes up the battle at once against anyone who plunders a captain who is neither a
    pirate nor Turkish.

    Scenario: Even over a neutral captain
      Given Marie is attacking Anne
      And Marie is a neutral captain
      And the Spanish navy is in the battle
      When Anne kills Marie in crew combat
      And Anne plunders 3 gold from Marie
      Then the Spanish navy is hostile to Anne
      And the victors are not dividing the plunder
      And Anne is still fighting

  @merchants.epic.npc-reclaims-ship
  Rule: As the plunder begins, an NPC takes back its own ship and all aboard it.

    Scenario: The thief makes peace
      Given Anne is attacking the Spanish navy
      And the Spanish navy has Leadership 2
      And Piet is in the battle
      And Anne sails a galleon
      And the Spanish navy fights aboard the ship of Anne
      And Anne has fought 1 round of crew combat
      When Anne steals the ship
      And Piet stands by
      And Anne rolls 1 skull
      And the Spanish navy rolls 0 skulls
      And 6 gold is found aboard Anne
      And Anne makes peace with the Spanish navy
      Then the victors are dividing the plunder
      When play on
      Then Anne sails a galleon
      And Anne has 10 gold

  @merchants.epic.refuse-to-return
  Rule: A player who will not hand an NPC's ship back earns the bounty for attacking that NPC, and the battle may begin
    again.

    Scenario: She keeps the frigate
      Given Anne is attacking the Spanish navy
      And the Spanish navy has Leadership 2
      And Piet is in the battle
      And Anne sails a galleon
      And the Spanish navy fights aboard the ship of Anne
      And Anne has fought 1 round of crew combat
      When Anne steals the ship
      And Piet stands by
      And Anne rolls 1 skull
      And the Spanish navy rolls 0 skulls
      And Anne makes peace with the Spanish navy
      And Anne keeps the ship of the Spanish navy
      Then Anne has 1 Spanish bounty
      And the Spanish navy is hostile to Anne

  @merchants.epic.navy-never-plunders
  Rule: A naval ship takes no plunder.

    Scenario: It leaves a pirate's gold to the players
      Given the Spanish navy is in the battle
      When Marie earns 1 Spanish bounty
      And the Spanish navy kills Marie in crew combat
      Then Marie has 11 gold
      And Marie carries 3 rum

  @merchants.epic.pirate-share
  Rule: An NPC pirate demands an even share of the plundered gold and of the cargo, rounded down.

    Scenario: A third of 11 and of 3
      Given the small pirate is in the battle
      And the small pirate has 1 Spanish bounty
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      And Anne kills Marie in crew combat
      And Anne plunders 11 gold from Marie
      Then the move is refused under merchants.epic.pirate-share
      When play on
      Then Marie has 8 gold
      And Marie carries 2 rum

    Scenario: Cards that were shot away are no part of it
      Given the small pirate is in the battle
      And the small pirate has 1 Spanish bounty
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      And Marie takes 1 hit to cargo
      And Anne kills Marie in crew combat
      And play on
      And Anne plunders 2 rum from Marie
      Then Marie carries 0 rum

  @merchants.epic.pirate-hold-limit
  Rule: An NPC pirate's share of the cargo is limited by the room that it has left.

    Scenario: A sloop with its hold shot away
      Given the small pirate is in the battle
      And the small pirate has 1 Spanish bounty
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      Given the small pirate has 2 damage to cargo
      When Anne kills Marie in crew combat
      And play on
      Then Marie carries 3 rum

  @merchants.epic.refusal-is-treason
  Rule: Each player who refuses an NPC pirate its share of the plunder turns traitor.

    Scenario: Both refuse
      Given the small pirate is in the battle
      And the small pirate has 1 Spanish bounty
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      And Anne kills Marie in crew combat
      And Anne refuses the small pirate its share
      Then Anne is a traitor
      And Piet is not a traitor
      When Piet refuses the small pirate its share
      Then Piet is a traitor

  @merchants.epic.pirates-fight-refusers
  Rule: The NPC pirates take up the battle at once against those who refuse them their share.

    Scenario: Only against the one who refused
      Given the small pirate is in the battle
      And the small pirate has 1 Spanish bounty
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      And Anne kills Marie in crew combat
      And Anne refuses the small pirate its share
      Then the small pirate is hostile to Anne
      And the small pirate is not hostile to Piet
      And the victors are not dividing the plunder

  @merchants.epic.plunder-quarrel
  Rule: Players who cannot agree on the plunder may attack each other, at the usual cost in bounties or treason.

    Scenario: The battle begins again
      When Anne kills Marie in crew combat
      And Anne turns on Piet
      Then Anne has 1 Dutch bounty
      When Piet shoots
      Then the move is allowed

  @merchants.epic.both-traitors
  Rule: If two players both refuse an even split of the plunder, both can turn traitor.

    Scenario: Two pirates
      When Anne earns 1 French bounty
      And Piet earns 1 French bounty
      And Anne kills Marie in crew combat
      And Anne and Piet both refuse an even split
      Then Anne is a traitor
      And Piet is a traitor

  @merchants.epic.claim-empty-ship
  Rule: During the plunder, a survivor with no ship may claim an empty one.

    Scenario: Back on a deck
      Given the ship of Piet has sunk
      And Marie sails a galleon
      When Anne kills Marie in crew combat
      And Piet waits in the water
      And Piet claims the ship of Marie
      And play on
      Then Piet sails a galleon
      And there is no battle

  @merchants.epic.claim-is-plunder
  Rule: A survivor's claim of an empty ship is plunder, and can earn a bounty or make a traitor if that ship was not
    hostile.

    Background:
      Given the ship of Piet has sunk

    Scenario: An honest captain's ship
      When Anne kills Marie in crew combat
      And Piet waits in the water
      And Piet claims the ship of Marie
      Then Piet has 1 French bounty

    Scenario: A fellow pirate's
      When Marie earns 1 Spanish bounty
      And Piet earns 1 Spanish bounty
      And Anne kills Marie in crew combat
      And Piet waits in the water
      And Piet claims the ship of Marie
      Then Piet is a traitor

  @merchants.epic.claimant-share
  Rule: A survivor who claims an empty ship also has whatever plunder his allies agree to.

    Scenario: A ship and a purse
      Given the ship of Piet has sunk
      When Anne kills Marie in crew combat
      And Piet waits in the water
      And Piet claims the ship of Marie
      And Piet plunders 2 rum from Marie
      Then Piet carries 2 rum

  @merchants.epic.stay-shipless
  Rule: A survivor who stays without a ship can plunder only rumors and glory cards.

    Scenario: Cards, but no gold and no specialist
      Given the ship of Piet has sunk
      And Marie has 1 specialist
      When Anne kills Marie in crew combat
      And Piet waits in the water
      And Piet plunders 3 gold from Marie
      Then the move is refused under merchants.epic.stay-shipless
      When Piet plunders the cards of Marie
      Then Piet has 2 glory cards
      And Piet has 0 specialists
