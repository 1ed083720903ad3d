Feature: Surprise Attack: the tokens of a trade at sea

  Background:
    Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade and Piracy 2.0
    And Anne is an English captain in a frigate
    And Marie is a French captain in a flute
    And Anne is at sea off Havana
    And Marie is at sea off Havana
    And Marie carries 2 rum
    And Marie is armed with chain shot
    And Anne has found Marie
    When Anne trades with Marie

  @merchants.surprise.requires-free-trade
  Rule: A player can be surprised only in a game with Free Trade.

    Scenario: No trade, no tokens
      Given a game of Merchants & Marauders with Surprise Attack
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      When the tokens show Shoot for Anne and Flee for Marie
      Then the move is refused under merchants.surprise.requires-free-trade

  @merchants.surprise.secret-tokens
  Rule: Two players who trade at sea each lay a Shoot or a Flee token face down.

    Scenario: At sea
      When Anne gives 3 gold to Marie
      And the tokens show Flee for Anne and Flee for Marie
      Then Marie has 13 gold

    Scenario: They cannot be forgotten
      When Anne gives 3 gold to Marie
      And Anne attacks Marie
      Then the move is refused

    Scenario: Not in port
      Given Anne is in port at Havana
      And Marie is in port at Havana
      When Anne trades with Marie
      And Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      Then the move is refused

  @merchants.surprise.early-reveal
  Rule: Once anything has been traded at sea, either player may turn over both Shoot or Flee tokens.

    Scenario: Before the other half of the bargain
      When Marie gives 2 rum to Anne
      And the tokens show Shoot for Anne and Flee for Marie
      Then Anne is attacking Marie
      And Anne carries 2 rum

  @merchants.surprise.both-flee
  Rule: If both traders' tokens show Flee, nothing happens.

    Background:
      When Anne gives 3 gold to Marie
      And the tokens show Flee for Anne and Flee for Marie

    Scenario: The trade stands, and there is no attack
      Then there is no battle
      And Marie has 13 gold
      When Anne attacks Marie
      Then the move is refused under merchants.surprise.both-flee

    Scenario: Read as leaving an ordinary attack open
      Given the table reads merchants.surprise.attack-after-flee as attack-allowed
      When Anne attacks Marie
      Then Anne has 0 hits to locate

  @merchants.surprise.lone-shooter
  Rule: If one trader's token shows Shoot and the other's Flee, the one who chose Shoot makes a surprise attack.

    Scenario: It need not be the one who opened the trade
      When Anne gives 3 gold to Marie
      And the tokens show Flee for Anne and Shoot for Marie
      Then Marie is attacking Anne
      And Marie has 1 hit to locate
      And Marie has 2 English bounties

    Scenario: A man-o-war only attacks
      Given Anne sails a man-o-war
      When Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      Then Anne has 0 hits to locate
      And Anne has 1 French bounty

    Scenario Outline: In a round, after a visit
      Given Anne has opened no trade
      And Anne has found nobody
      When round <round> begins
      And Anne lays a visit token
      And Marie lays a wait token
      And Anne visits Marie
      And Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      Then the move is <verdict>

      Examples:
        | round | verdict                                 |
        | 1     | refused under merchants.turns.ceasefire |
        | 2     | allowed                                 |

  @merchants.surprise.shooter-cancels-trades
  Rule: A trader who alone chose Shoot may cancel some or all of the trades before the battle.

    Background:
      When Anne gives 3 gold to Marie
      And Marie gives 2 rum to Anne
      And Marie gives chain shot to Anne
      And the tokens show Shoot for Anne and Flee for Marie

    Scenario: She takes back her gold and keeps the rum
      When Anne cancels the trade in gold
      Then Anne has 10 gold
      And Marie has 10 gold
      And Anne carries 2 rum

    Scenario: One thing at a time
      When Anne cancels the trade in rum
      And Anne cancels the trade in chain shot
      Then Marie carries 2 rum
      And Marie is armed with chain shot
      And Anne has 7 gold

    Scenario: Her victim may not
      When Marie cancels every trade
      Then the move is refused
      And the ruling cites merchants.surprise.shooter-cancels-trades

    Scenario: Not once the shots are located
      When Anne rolls 2, 2, 4
      And Anne cancels every trade
      Then the move is refused

    Scenario: A cancelled trade gives back favors
      Given a game of Merchants & Marauders with Free Trade, Simultaneous Turns, Surprise Attack, Favors 2.0 and Piracy 2.0
      And Jack is an English captain in a frigate
      And Marie is a French captain in a flute
      And Jack is at sea off Havana
      And Marie is at sea off Havana
      And Jack has found Marie
      And Marie carries 1 rum
      When Jack trades with Marie
      And Marie gives 1 rum to Jack
      Given Jack has 2 Spanish favors
      When Jack gives 2 Spanish favors to Marie
      And the tokens show Shoot for Jack and Flee for Marie
      And Jack cancels every trade
      Then Marie carries 1 rum
      And Jack has 2 Spanish favors
      And Marie has 0 Spanish favors

    Scenario: Cards, a rumor, a specialist and slaves all go back
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Anne has 3 glory cards
      And Anne holds a rumor
      And Anne has 2 Spanish favors
      And Marie has 2 specialists
      And Marie has a Lookout
      And Marie holds 1 Slaves card
      When Anne trades with Marie
      And Anne gives 2 glory cards to Marie
      And Anne gives the rumor to Marie
      And Anne gives 1 Spanish favor to Marie
      And Marie gives the Lookout to Anne
      And Marie gives 1 Slaves card to Anne
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels every trade
      Then Anne has 3 glory cards
      And Marie has 1 glory card
      And Anne holds a rumor
      And Marie holds no rumor
      And Anne has 0 specialists
      And Anne has no Lookout
      And Marie has 2 specialists
      And Marie has a Lookout
      And Anne holds 0 Slaves cards
      And Marie holds 1 Slaves card

    Scenario: Each of them can go back alone
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Anne has 3 glory cards
      And Anne holds a rumor
      And Anne has 2 Spanish favors
      And Marie has 2 specialists
      And Marie has a Lookout
      And Marie holds 1 Slaves card
      When Anne trades with Marie
      And Anne gives 2 glory cards to Marie
      And Anne gives the rumor to Marie
      And Anne gives 1 Spanish favor to Marie
      And Marie gives the Lookout to Anne
      And Marie gives 1 Slaves card to Anne
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels the trade in glory cards
      Then Anne has 3 glory cards
      And Anne holds no rumor
      When Anne cancels the trade in rumors
      Then Anne holds a rumor
      And Anne has 1 Spanish favor
      When Anne cancels the trade in Spanish favors
      Then Anne has 2 Spanish favors
      And Anne has a Lookout
      When Anne cancels the trade in specialists
      Then Marie has a Lookout
      And Anne holds 1 Slaves card
      When Anne cancels the trade in Slaves cards
      Then Marie holds 1 Slaves card

    Scenario: What was discarded to make room comes back too
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Anne has 2 glory cards
      And Marie has 4 glory cards
      And Anne holds a rumor
      And Marie holds a rumor
      When Anne trades with Marie
      And Anne gives 2 glory cards to Marie
      And Anne gives the rumor to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels every trade
      Then Anne has 2 glory cards
      And Marie has 4 glory cards
      And Anne holds a rumor
      And Marie holds a rumor

    Scenario: Only what was traded goes back, and only once
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Anne carries 1 rum
      And Marie carries 2 rum
      When Anne trades with Marie
      And Anne gives 3 gold to Marie
      And Anne discards 1 rum
      And Anne gains 5 gold
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels the trade in gold
      And Anne cancels every trade
      Then Anne has 15 gold
      And Marie has 10 gold
      And Marie carries 2 rum

    Scenario: A trade that is opened again is still one trade
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      When Anne trades with Marie
      And Anne gives 3 gold to Marie
      And Anne trades with Marie
      And Anne gives 2 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels every trade
      Then Anne has 10 gold

    Scenario: A ship that the referee let change hands
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      When Anne trades with Marie
      And Anne swaps ships with Marie anyway
      And the tokens show Shoot for Anne and Flee for Marie
      And Anne cancels every trade
      Then Anne sails a frigate
      And Marie sails a flute

  @merchants.surprise.both-shoot
  Rule: If both traders' tokens show Shoot, there is an ordinary battle.

    Scenario: Nobody is surprised
      When Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Shoot for Marie
      Then Anne is attacking Marie
      And Anne has 0 hits to locate
      And Marie has 0 hits to locate

  @merchants.surprise.either-cancels-trades
  Rule: If both traders chose Shoot, either may cancel some or all of the trades before the battle.

    Scenario: The second player calls it all off
      When Anne gives 3 gold to Marie
      And Marie gives 2 rum to Anne
      And the tokens show Shoot for Anne and Shoot for Marie
      And Marie cancels every trade
      Then Marie carries 2 rum
      And Marie has 10 gold

    Scenario: A trade is cancelled after the navy has stepped in
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Escort and Piracy 2.0
      When Anne starts in Havana as a Spanish captain in a sloop, with 1 English bounty
      And Marie starts in Havana as a French captain in a flute
      And the French navy appears in Havana
      And Anne leaves port
      And Marie leaves port
      Given Anne has Scouting 2
      When Anne scouts for Marie
      And Anne rolls 1 skull
      And Anne trades with Marie
      And Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Shoot for Marie
      And Marie plays the Escort card on the French navy
      And Anne cancels the trade in gold
      Then Anne has 10 gold

    Scenario: The traders settle it, and not the escort
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Piet is a Dutch captain in a sloop
      And Piet is at sea off Havana
      When Anne trades with Marie
      And Marie gives 4 gold to Anne
      And the tokens show Shoot for Anne and Shoot for Marie
      And Piet escorts Marie
      And Piet cancels every trade
      Then the move is refused
      When Marie cancels every trade
      Then Marie has 10 gold
      And Anne has 10 gold
      And Piet has 10 gold

  @merchants.surprise.double-bounties
  Rule: If both traders chose Shoot, each earns twice whatever bounty attacking the other brings.

    Scenario: Two honest captains
      When Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Shoot for Marie
      Then Anne has 2 French bounties
      And Marie has 2 English bounties

    Scenario: Shooting at a pirate costs nothing
      When Marie earns 1 Dutch bounty
      And Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Shoot for Marie
      Then Anne has 0 French bounties
      And Marie has 2 English bounties

    Scenario: Two pirates
      When Marie earns 1 Dutch bounty
      And Anne earns 1 Dutch bounty
      And Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Shoot for Marie
      Then Anne has 2 pirate bounties
      And Marie has 2 pirate bounties

  @merchants.surprise.forced-reveal
  Rule: When a trade at sea is done, the Shoot or Flee tokens have to be turned over.

    Scenario: No sailing off with the goods
      When Marie gives 2 rum to Anne
      And Anne sails to Nassau
      Then the move is refused under merchants.surprise.forced-reveal

    Scenario: Nor a deal with somebody else first
      Given a game of Merchants & Marauders with Surprise Attack, Simultaneous Turns, Free Trade, Favors 2.0, Escort, Piracy 2.0 and the slavery expansion
      And Anne is an English captain in a frigate
      And Marie is a French captain in a flute
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne has found Marie
      And Piet is a Dutch captain in a sloop
      And Piet is at sea off Havana
      When Anne trades with Marie
      And Anne gives 3 gold to Marie
      And Anne visits Piet
      And Anne gives 1 gold to Piet
      Then the move is refused under merchants.surprise.forced-reveal

  @merchants.surprise.no-trade
  Rule: If nothing was traded, the Shoot or Flee tokens are not turned over.

    Scenario: No bargain, no ambush
      When the tokens show Shoot for Anne and Flee for Marie
      Then the move is refused under merchants.surprise.no-trade

  @merchants.surprise.attack-without-trade
  Rule: If two players meet at sea and trade nothing, either may still make an ordinary attack.

    Scenario: The one who was found attacks
      When Marie attacks Anne
      Then Marie has 1 English bounty
      And Marie has 0 hits to locate

  @merchants.surprise.lookout
  Rule: Against a player with a working Lookout, a surprise attack is an ordinary one.

    Background:
      Given Marie has a Lookout
      When Anne gives 3 gold to Marie

    Scenario: Seen in time
      When the tokens show Shoot for Anne and Flee for Marie
      Then Anne has 0 hits to locate
      And Anne has 1 French bounty

    Scenario: With no crew he is not working
      Given Marie has 1 damage to crew
      When the tokens show Shoot for Anne and Flee for Marie
      Then Anne has 3 hits to locate

  @merchants.surprise.fog
  Rule: A Fog card, played before the hit locations are rolled, cancels the effects of a surprise attack.

    Background:
      When Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie

    Scenario: No free hits and no free choice
      When Marie plays Fog
      Then Anne has 0 hits to locate
      When Anne boards
      Then the move is refused under merchants.base.combat-first-round

    Scenario: Too late
      When Anne rolls 2, 2, 4
      And Marie plays Fog
      Then the move is refused under merchants.surprise.fog

  @merchants.surprise.fog-bounty
  Rule: The extra bounty for a surprise attack is earned even if a Fog card cancels its effects.

    Scenario: Two bounties for nothing
      When Anne gives 3 gold to Marie
      And the tokens show Shoot for Anne and Flee for Marie
      And Marie plays Fog
      Then Anne has 2 French bounties
